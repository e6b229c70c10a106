package rpsls.room;

import static java.util.stream.Collectors.joining;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.util.StringUtils;
import rpsls.player.Membership;
import rpsls.player.PlayerId;
import rpsls.player.PlayersMerged;
import rpsls.rules.Melee;
import rpsls.rules.Variant;
import rpsls.storage.Columns;
import rpsls.storage.Outages;
import rpsls.storage.Sweep;

/** The SQL for rooms. */
@Component
record RoomTable(JdbcClient jdbc, Clock clock) implements Sweep, Membership {
    private static final Duration KEPT = Duration.ofDays(7);
    private static final String COLUMNS = "*, " + Outages.ENDED_AT;

    /** Returns false if the code is taken. */
    boolean add(RoomCode code, PlayerId host, RoomOptions options) {
        return jdbc.sql("""
                insert into rooms (code, host_id, asked_by, goal, variant, question, host_seen_at, used_at,
                                   stage, game, rounds, players, still_in, last_throws, drawn, places_given)
                values (?, ?, ?, ?, ?, ?, ?, ?, 'LOBBY', 1, 0, 0, 0, '', 0, 0) on conflict do nothing""")
                        .params(
                                code.text(),
                                host.hash(),
                                host.hash(),
                                options.goal().name(),
                                options.variant().name(),
                                options.question(),
                                now(),
                                now())
                        .update()
                > 0;
    }

    Optional<Room> find(RoomCode code) {
        return jdbc.sql("select " + COLUMNS + " from rooms where code = ?")
                .param(code.text())
                .query((row, index) -> read(row))
                .optional();
    }

    /** Reads a room, counts that as a use, and holds it until the transaction ends. */
    Optional<Room> lock(RoomCode code) {
        return jdbc.sql("update rooms set used_at = ? where code = ? returning " + COLUMNS)
                .params(now(), code.text())
                .query((row, index) -> read(row))
                .optional();
    }

    /** Those that a player hosts or is a member of, with the last used first. */
    List<Room> of(PlayerId player) {
        return jdbc.sql("select " + COLUMNS + """
                 from rooms where code in (
                    select code from rooms where host_id = :player union select code from room_places where player_id = :player)
                order by used_at desc""")
                .param("player", player.hash())
                .query((row, index) -> read(row))
                .list();
    }

    /** Those whose timer has run out. */
    List<RoomCode> due() {
        return jdbc.sql("select code from rooms where deadline <= ?")
                .param(now())
                .query((row, index) -> new RoomCode(row.getString("code")))
                .list();
    }

    /** Those in which anything is a player's, in the one order that keeps transactions from waiting for each other. */
    List<RoomCode> touchedBy(PlayerId player) {
        return jdbc.sql("""
                select code from rooms where host_id = :player or asked_by = :player
                union select code from room_places where player_id = :player
                union select code from room_bans where player_id = :player order by code""")
                .param("player", player.hash())
                .query((row, index) -> new RoomCode(row.getString("code")))
                .list();
    }

    void forgetQuestions(PlayerId asker) {
        jdbc.sql("update rooms set question = '' where asked_by = ?")
                .param(asker.hash())
                .update();
    }

    void handOverQuestions(PlayersMerged merged) {
        jdbc.sql("update rooms set asked_by = ? where asked_by = ?")
                .params(merged.into().hash(), merged.from().hash())
                .update();
    }

    /** A question that has changed is now this host's. */
    void setOptions(Room room, RoomOptions options) {
        if (!options.question().equals(room.options().question())) {
            set(room.code(), "question = ?, asked_by = host_id", options.question());
        }
        set(
                room.code(),
                "goal = ?, variant = ?, length = ?, timer = ?, leaves_out_picked = ?",
                options.goal().name(),
                options.variant().name(),
                options.length().rounds(),
                options.timer().seconds(),
                options.leavesOutPicked() ? 1 : 0);
    }

    void setLocked(RoomCode code, boolean locked) {
        set(code, "locked = ?", locked ? 1 : 0);
    }

    void setTeams(RoomCode code, int teams) {
        set(code, "teams = ?", teams);
    }

    void setStage(RoomCode code, Room.Stage stage) {
        set(code, "stage = ?, deadline = null", stage.name());
    }

    void setDeadline(RoomCode code, Optional<Instant> deadline) {
        deadline.ifPresentOrElse(
                time -> set(code, "deadline = ?", Columns.micros(time)), () -> set(code, "deadline = null"));
    }

    void beginNextGame(RoomCode code, boolean cancelled) {
        set(
                code,
                "stage = 'LOBBY', game = game + 1, rounds = 0, last_throws = '', drawn = 0, deadline = null, teams = 0, cancelled = ?",
                cancelled ? 1 : 0);
    }

    void addRound(RoomCode code, Melee round, int drawn) {
        set(
                code,
                "rounds = rounds + 1, last_throws = ?, drawn = ?",
                Variant.LIZARD_SPOCK.weapons().stream()
                        .map(weapon -> String.valueOf(round.count(weapon)))
                        .collect(joining(",")),
                drawn);
    }

    /** Brings the room's counts up to date with its members, and returns it. */
    Room recount(RoomCode code) {
        return jdbc.sql("""
                update rooms set players = (select count(*) from room_places where code = :code and standing in ('IN', 'OUT')),
                                 still_in = (select count(*) from room_places where code = :code and standing = 'IN')
                where code = :code returning\s""" + COLUMNS)
                .param("code", code.text())
                .query((row, index) -> read(row))
                .single();
    }

    /** A number is never given twice, so that a click meant for one player cannot remove another. */
    int nextMemberNumber(RoomCode code) {
        return jdbc.sql("update rooms set places_given = places_given + 1 where code = ? returning places_given")
                .param(code.text())
                .query(Integer.class)
                .single();
    }

    void setHost(RoomCode code, PlayerId host) {
        set(code, "host_id = ?, host_seen_at = ?", host.hash(), now());
    }

    /** Notes that the host's page is open, which is a use, and returns whether they had last been seen after the given time. */
    boolean noteHostIsThere(RoomCode code, PlayerId host, Instant seenAfter) {
        return jdbc.sql(
                                "update rooms set host_seen_at = ?, used_at = ? where code = ? and host_id = ? and host_seen_at >= ?")
                        .params(now(), now(), code.text(), host.hash(), Columns.micros(seenAfter))
                        .update()
                > 0;
    }

    void delete(RoomCode code) {
        jdbc.sql("delete from rooms where code = ?").param(code.text()).update();
    }

    /** Deletes rooms a week after their last use. Each can have a hundred members, so a batch is fewer. */
    @Override
    public int deleteSome(Instant now) {
        return jdbc.sql(
                        "delete from rooms where used_at < :time and code in (select code from rooms where used_at < :time limit 20)")
                .param("time", Columns.micros(now.minus(KEPT)))
                .update();
    }

    @Override
    public boolean includes(PlayerId player) {
        return !touchedBy(player).isEmpty();
    }

    private void set(RoomCode code, String columns, Object... values) {
        jdbc.sql("update rooms set " + columns + " where code = ?")
                .params(values)
                .param(code.text())
                .update();
    }

    private long now() {
        return Columns.micros(clock.instant());
    }

    private static Room read(ResultSet row) throws SQLException {
        String[] counts = StringUtils.commaDelimitedListToStringArray(row.getString("last_throws"));
        return new Room(
                new RoomCode(row.getString("code")),
                new RoomOptions(
                        Melee.Goal.valueOf(row.getString("goal")),
                        Variant.valueOf(row.getString("variant")),
                        row.getString("question"),
                        new RoomOptions.Length(row.getInt("length")),
                        new RoomOptions.Timer(row.getInt("timer")),
                        row.getInt("leaves_out_picked") == 1),
                Columns.nullable(row, "host_id", PlayerId::new),
                Columns.latest(row, "host_seen_at", "outage_ended_at"),
                row.getInt("locked") == 1,
                Room.Stage.valueOf(row.getString("stage")),
                row.getInt("game"),
                row.getInt("rounds"),
                row.getInt("players"),
                row.getInt("still_in"),
                new Melee(IntStream.range(0, counts.length)
                        .boxed()
                        .collect(Collectors.toMap(
                                Variant.LIZARD_SPOCK.weapons()::get, place -> Integer.valueOf(counts[place])))),
                row.getInt("drawn"),
                row.getLong("deadline") == 0 ? Optional.empty() : Optional.of(Columns.instant(row, "deadline")),
                row.getInt("teams"),
                row.getInt("cancelled") == 1);
    }
}
