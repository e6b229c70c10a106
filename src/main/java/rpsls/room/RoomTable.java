package rpsls.room;

import static java.util.stream.Collectors.joining;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.springframework.stereotype.Component;
import org.springframework.util.StringUtils;
import rpsls.player.Membership;
import rpsls.player.PlayerId;
import rpsls.player.PlayersMerged;
import rpsls.rules.Melee;
import rpsls.rules.Variant;
import rpsls.storage.Outages;
import rpsls.storage.Row;
import rpsls.storage.Sql;
import rpsls.storage.Sweep;

/** The SQL for rooms. */
@Component
record RoomTable(Sql sql, Clock clock) implements Sweep, Membership {
    private static final Duration KEPT = Duration.ofDays(7);
    private static final String COLUMNS = "*, " + Outages.ENDED_AT;

    /** Returns false if the code is taken. */
    boolean add(RoomCode code, PlayerId host, RoomOptions options) {
        Instant now = clock.instant();
        String insert = """
                insert into rooms (code, host_id, asked_by, host_seen_at, used_at, goal, variant, question,
                                   stage, game, rounds, players, still_in, last_throws, drawn, places_given)
                values (?, ?, ?, ?, ?, ?, ?, '', 'LOBBY', 1, 0, 0, 0, '', 0, 0) on conflict do nothing""";
        return sql.update(insert, code, host, host, now, now, options.goal(), options.variant()) > 0;
    }

    Optional<Room> find(RoomCode code) {
        return sql.one(RoomTable::read, "select " + COLUMNS + " from rooms where code = ?", code);
    }

    /** Reads a room, counts that as a use, and holds it until the transaction ends. */
    Optional<Room> lock(RoomCode code) {
        String update = "update rooms set used_at = ? where code = ? returning " + COLUMNS;
        return sql.one(RoomTable::read, update, clock.instant(), code);
    }

    /** Those that a player hosts or is a member of, with the last used first. */
    List<Room> of(PlayerId player) {
        return sql.list(RoomTable::read, """
                select %s from rooms
                where code in (select code from rooms where host_id = ? union select code from room_places where player_id = ?)
                order by used_at desc""".formatted(COLUMNS), player, player);
    }

    /** Those whose timer runs out by a time, with the soonest first. */
    List<Room> dueBy(Instant time) {
        return sql.list(
                RoomTable::read, "select " + COLUMNS + " from rooms where deadline <= ? order by deadline", time);
    }

    /** Those in which anything is a player's, in the one order that keeps transactions from waiting for each other. */
    List<RoomCode> touchedBy(PlayerId player) {
        return sql.list(row -> new RoomCode(row.text("code")), """
                select code from rooms where host_id = :player or asked_by = :player
                union select code from room_places where player_id = :player
                union select code from room_bans where player_id = :player order by code""", Map.of("player", player));
    }

    void forgetQuestions(PlayerId asker) {
        sql.update("update rooms set question = '' where asked_by = ?", asker);
    }

    void handOverQuestions(PlayersMerged merged) {
        sql.update("update rooms set asked_by = ? where asked_by = ?", merged.into(), merged.from());
    }

    /** A question that has changed is now this host's. */
    void setOptions(RoomCode code, RoomOptions options) {
        String question = options.question();
        sql.update(
                "update rooms set question = ?, asked_by = host_id where code = ? and question <> ?",
                question,
                code,
                question);
        set(
                code,
                "goal = ?, variant = ?, length = ?, timer = ?, leaves_out_picked = ?",
                options.goal(),
                options.variant(),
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
        set(code, "stage = ?, deadline = null", stage);
    }

    void setDeadline(RoomCode code, Optional<Instant> deadline) {
        set(code, "deadline = ?", deadline);
    }

    void beginNextGame(RoomCode code, boolean cancelled) {
        setStage(code, Room.Stage.LOBBY);
        set(
                code,
                "game = game + 1, rounds = 0, last_throws = '', drawn = 0, teams = 0, cancelled = ?",
                cancelled ? 1 : 0);
    }

    void addRound(RoomCode code, Melee round, int drawn) {
        String counts = Variant.LIZARD_SPOCK.weapons().stream()
                .map(weapon -> String.valueOf(round.count(weapon)))
                .collect(joining(","));
        set(code, "rounds = rounds + 1, last_throws = ?, drawn = ?", counts, drawn);
    }

    /** Brings the room's counts up to date with its members, and returns it unless it has been closed. */
    Optional<Room> recount(RoomCode code) {
        return sql.one(RoomTable::read, """
                update rooms set players = (select count(*) from room_places where code = :code and standing in ('IN', 'OUT')),
                                 still_in = (select count(*) from room_places where code = :code and standing = 'IN')
                where code = :code returning %s""".formatted(COLUMNS), Map.of("code", code));
    }

    /** A number is never given twice, so that a click meant for one player cannot remove another. */
    int nextMemberNumber(RoomCode code) {
        String update = "update rooms set places_given = places_given + 1 where code = ? returning places_given";
        return sql.one(row -> row.number("places_given"), update, code).orElseThrow();
    }

    void setHost(RoomCode code, PlayerId host) {
        set(code, "host_id = ?, host_seen_at = ?", host, clock.instant());
    }

    /** Notes that the host's page is open, which is a use, and returns whether they had last been seen after the given time. */
    boolean noteHostIsThere(RoomCode code, PlayerId host, Instant seenAfter) {
        String update =
                "update rooms set host_seen_at = ?, used_at = ? where code = ? and host_id = ? and host_seen_at >= ?";
        return sql.update(update, clock.instant(), clock.instant(), code, host, seenAfter) > 0;
    }

    void delete(RoomCode code) {
        sql.update("delete from rooms where code = ?", code);
    }

    /** Deletes rooms a week after their last use. */
    @Override
    public List<String> due(Instant now) {
        return sql.list(row -> row.text("code"), "select code from rooms where used_at < ?", now.minus(KEPT));
    }

    @Override
    public void clear(String code, Instant now) {
        sql.update("delete from rooms where code = ? and used_at < ?", code, now.minus(KEPT));
    }

    @Override
    public boolean includes(PlayerId player) {
        return !touchedBy(player).isEmpty();
    }

    private void set(RoomCode code, String assignments, Object... values) {
        sql.set("rooms", Map.of("code", code), assignments, values);
    }

    private static Room read(Row row) {
        String[] counts = StringUtils.commaDelimitedListToStringArray(row.text("last_throws"));
        return new Room(
                new RoomCode(row.text("code")),
                new RoomOptions(
                        Melee.Goal.valueOf(row.text("goal")),
                        Variant.valueOf(row.text("variant")),
                        row.text("question"),
                        new RoomOptions.Length(row.number("length")),
                        new RoomOptions.Timer(row.number("timer")),
                        row.flag("leaves_out_picked")),
                row.optional("host_id").map(PlayerId::new).orElse(null),
                row.later("host_seen_at", "outage_ended_at"),
                row.flag("locked"),
                Room.Stage.valueOf(row.text("stage")),
                row.number("game"),
                row.number("rounds"),
                row.number("players"),
                row.number("still_in"),
                new Melee(IntStream.range(0, counts.length)
                        .boxed()
                        .collect(Collectors.toMap(
                                Variant.LIZARD_SPOCK.weapons()::get, place -> Integer.valueOf(counts[place])))),
                row.number("drawn"),
                row.optional("deadline").map(set -> row.time("deadline")),
                row.number("teams"),
                row.flag("cancelled"));
    }
}
