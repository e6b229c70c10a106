package rpsls.room;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Component;
import rpsls.player.Membership;
import rpsls.player.PlayerId;
import rpsls.player.PlayersMerged;
import rpsls.room.game.Goal;
import rpsls.room.game.Scoreboard;
import rpsls.rules.Variant;
import rpsls.storage.Outage;
import rpsls.storage.Outages;
import rpsls.storage.Row;
import rpsls.storage.Sql;
import rpsls.storage.Sweep;

/** The SQL for rooms. */
@Component
class RoomTable implements Sweep, Membership {

    private static final Logger log = LoggerFactory.getLogger(RoomTable.class);
    private static final Duration KEPT = Duration.ofDays(7);
    private static final String COLUMNS = "*, " + Outages.ENDED_AT;

    /** A running timer, with its deadline as it was stored. */
    record Timer(RoomCode code, Instant deadline) {}

    private final Sql sql;
    private final Outages outages;
    private final Clock clock;

    RoomTable(Sql sql, Outages outages, Clock clock) {
        this.sql = sql;
        this.outages = outages;
        this.clock = clock;
    }

    /** Returns false if the code is taken. */
    boolean add(RoomCode code, PlayerId maker, RoomOptions options) {
        String insert = """
                insert into rooms (code, maker_id, host_id, host_seen_at, used_at, goal, variant, question, stage, game,
                    rounds, last_throws, at_random, numbers_given)
                values (:code, :maker, :maker, :now, :now, '', '', '', 'LOBBY', 1, 0, '', 0, 0) on conflict do nothing""";
        boolean added = sql.update(insert, Map.of("code", code, "maker", maker, "now", clock.instant())) > 0;
        if (added) {
            setOptions(code, options);
        }
        return added;
    }

    Optional<Room> find(RoomCode code) {
        return sql.one(this::read, "select " + COLUMNS + " from rooms where code = ?", code);
    }

    /** Reads a room, counts that as a use, and holds it until the transaction ends. */
    Optional<Room> lock(RoomCode code) {
        String update = "update rooms set used_at = ? where code = ? returning " + COLUMNS;
        return sql.one(this::read, update, clock.instant(), code);
    }

    int countMadeBy(PlayerId maker) {
        return sql.list(row -> true, "select code from rooms where maker_id = ?", maker)
                .size();
    }

    /** The rooms used since a time that a player made, hosts or is in, with the last used first. */
    List<ListedRoom> of(PlayerId player, Instant usedSince) {
        String query = """
                select r.*, m.number, h.number is not null as has_thrown, %s
                from rooms r left join room_members m on m.code = r.code and m.player_id = :player
                    left join room_hidden_throws h on h.code = m.code and h.number = m.number
                where used_at >= :since and r.code in (select code from rooms where maker_id = :player
                    union select code from rooms where host_id = :player
                    union select code from room_members where player_id = :player)
                order by used_at desc""".formatted(Outages.ENDED_AT);
        return sql.list(this::readListed, query, Map.of("player", player, "since", usedSince)).stream()
                .flatMap(Optional::stream)
                .filter(listed -> listed.isMember() || listed.room().isRunBy(player))
                .toList();
    }

    /** The timers that run out by a time, with the soonest first. */
    List<Timer> timersDueBy(Instant time) {
        return sql.list(
                row -> new Timer(new RoomCode(row.text("code")), row.time("deadline")),
                "select code, deadline from rooms where deadline <= ? order by deadline",
                time);
    }

    /** Those in which anything is a player's, in the one order that keeps transactions from waiting for each other. */
    List<RoomCode> touchedBy(PlayerId player) {
        return sql.list(row -> new RoomCode(row.text("code")), """
                select code from rooms where maker_id = :player or host_id = :player or asked_by = :player
                union select code from room_members where player_id = :player
                union select code from room_bans where player_id = :player
                union select code from room_games where asked_by = :player or picked_id = :player
                order by code""", Map.of("player", player));
    }

    void forgetQuestions(PlayerId asker) {
        sql.update("update rooms set question = '' where asked_by = ?", asker);
    }

    void transfer(PlayersMerged merged) {
        for (String column : List.of("maker_id", "host_id", "asked_by")) {
            sql.update("update rooms set %s = ? where %1$s = ?".formatted(column), merged.into(), merged.from());
        }
    }

    /** Stores the options. A question that has changed is now this host's. */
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
                options.takesTurns() ? 1 : 0);
    }

    void setScoreboard(RoomCode code, Scoreboard board, Optional<Instant> deadline) {
        set(
                code,
                ScoreboardColumns.ASSIGNMENTS + ", deadline = ?",
                Stream.concat(ScoreboardColumns.values(board), Stream.of(deadline))
                        .toArray());
    }

    void setLocked(RoomCode code, boolean locked) {
        set(code, "locked = ?", locked ? 1 : 0);
    }

    /** Gives out a number that nobody has had, so that a click meant for one player cannot remove another. */
    int nextMemberNumber(RoomCode code) {
        String update = "update rooms set numbers_given = numbers_given + 1 where code = ? returning numbers_given";
        return sql.one(row -> row.number("numbers_given"), update, code).orElseThrow();
    }

    void setHost(RoomCode code, PlayerId host) {
        set(code, "host_id = ?, host_seen_at = ?", host, clock.instant());
    }

    /** Notes that the host's page is open, which is a use, and returns whether they had last been seen after the given time. */
    boolean noteHostSeen(RoomCode code, PlayerId host, Instant seenAfter) {
        String update =
                "update rooms set host_seen_at = ?, used_at = ? where code = ? and host_id = ? and host_seen_at >= ?";
        return sql.update(update, clock.instant(), clock.instant(), code, host, seenAfter) > 0;
    }

    void delete(RoomCode code) {
        sql.update("delete from rooms where code = ?", code);
    }

    /** A room is due a week after its last use. */
    @Override
    public List<String> due(Instant now) {
        return sql.list(row -> row.text("code"), "select code from rooms where used_at < ?", now.minus(KEPT));
    }

    @Override
    public void clear(String code, Instant now) {
        sql.update("delete from rooms where code = ? and used_at < ?", code, now.minus(KEPT));
    }

    /** Puts every room's week off by an outage, in which nobody could use it. */
    @EventListener
    void putOff(Outage outage) {
        sql.update("update rooms set used_at = used_at + ? where used_at < ?", outage.length(), outage.began());
    }

    @Override
    public boolean includes(PlayerId player) {
        return !touchedBy(player).isEmpty();
    }

    private void set(RoomCode code, String assignments, Object... values) {
        sql.set("rooms", Map.of("code", code), assignments, values);
    }

    /** Leaves out a room that cannot be read, since every page's toolbar needs the list. */
    private Optional<ListedRoom> readListed(Row row) {
        try {
            Room room = read(row);
            Optional<Integer> number = row.optionalNumber("number")
                    .filter(own -> room.scoreboard().entrant(own).isPresent());
            boolean awaited = !row.flag("has_thrown")
                    && number.filter(room.scoreboard().throwers()::contains).isPresent();
            return Optional.of(new ListedRoom(room, number.isPresent(), awaited));
        } catch (RuntimeException damaged) {
            log.warn("Room {} cannot be read", row.text("code"), damaged);
            return Optional.empty();
        }
    }

    private Room read(Row row) {
        RoomOptions options = new RoomOptions(
                Goal.valueOf(row.text("goal")),
                Variant.valueOf(row.text("variant")),
                row.text("question"),
                new RoomOptions.Length(row.number("length")),
                new RoomOptions.Timer(row.number("timer")),
                row.flag("leaves_out_picked"));

        int seconds = options.timer().seconds();
        return new Room(
                new RoomCode(row.text("code")),
                options,
                row.optional("maker_id").map(PlayerId::new),
                row.optional("host_id").map(PlayerId::new),
                outages.waitBegan(row, row.time("host_seen_at")),
                row.flag("locked"),
                row.optionalTime("deadline")
                        .map(deadline -> outages.waitBegan(row, deadline.minusSeconds(seconds))
                                .plusSeconds(seconds)),
                ScoreboardColumns.read(row, options.setup()));
    }
}
