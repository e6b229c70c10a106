package rpsls.room;

import static java.util.stream.Collectors.joining;

import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;
import rpsls.player.Label;
import rpsls.player.PlayerId;
import rpsls.player.PlayersMerged;
import rpsls.room.game.Moment;
import rpsls.storage.Outages;
import rpsls.storage.Row;
import rpsls.storage.Sql;

/** The SQL for the players behind a room's numbers, and for those who were removed. */
@Component
class MemberTable {

    private static final String SELECT = """
            select m.number, player_id, name, numbered, seen_at, cheered_game, cheered_round,
                h.number is not null as has_thrown, %s
            from room_members m left join room_hidden_throws h on h.code = m.code and h.number = m.number
            where m.code = ?""".formatted(Outages.ENDED_AT);

    private final Sql sql;
    private final Outages outages;
    private final Clock clock;

    MemberTable(Sql sql, Outages outages, Clock clock) {
        this.sql = sql;
        this.outages = outages;
        this.clock = clock;
    }

    /** Everyone who has joined and has not been removed, those who have left included. */
    List<Member> all(RoomCode code) {
        return sql.list(this::read, SELECT, code);
    }

    Optional<Member> of(RoomCode code, PlayerId player) {
        return sql.one(this::read, SELECT + " and player_id = ?", code, player);
    }

    Optional<Member> numbered(RoomCode code, int number) {
        return numbered(code, Set.of(number)).stream().findFirst();
    }

    List<Member> numbered(RoomCode code, Set<Integer> numbers) {
        if (numbers.isEmpty()) {
            return List.of();
        }
        String marks = numbers.stream().map(number -> "?").collect(joining(", "));
        return sql.list(
                this::read,
                SELECT + " and m.number in (" + marks + ")",
                Stream.concat(Stream.of(code), numbers.stream()).toArray());
    }

    /** Adds a member, or gives one a new name. */
    void put(RoomCode code, PlayerId player, Label label) {
        String upsert = """
                insert into room_members (code, number, player_id, name, numbered, seen_at) values (?, ?, ?, ?, ?, ?)
                on conflict (code, number) do update set name = excluded.name, numbered = excluded.numbered, seen_at = excluded.seen_at""";
        sql.update(upsert, code, label.number(), player, label.name(), label.numbered(), clock.instant());
    }

    void noteSeen(RoomCode code, int number) {
        sql.update("update room_members set seen_at = ? where code = ? and number = ?", clock.instant(), code, number);
    }

    void noteCheer(RoomCode code, int number, Moment round) {
        sql.set(
                "room_members",
                Map.of("code", code, "number", number),
                "cheered_game = ?, cheered_round = ?",
                round.game(),
                round.rounds());
    }

    void delete(RoomCode code, int number) {
        sql.update("delete from room_members where code = ? and number = ?", code, number);
    }

    void ban(RoomCode code, PlayerId player) {
        sql.update("insert into room_bans (code, player_id) values (?, ?) on conflict do nothing", code, player);
    }

    boolean isBanned(RoomCode code, PlayerId player) {
        return sql.exists("select 1 from room_bans where code = ? and player_id = ?", code, player);
    }

    /** Gives one player's memberships and bans to another. Nobody is banned from a room that they run or are a member of. */
    void transfer(PlayersMerged merged) {
        Map<String, Object> both = Map.of("into", merged.into(), "from", merged.from());
        sql.update("update room_members set player_id = :into where player_id = :from", both);
        sql.update("""
                insert into room_bans (code, player_id) select code, :into from room_bans where player_id = :from
                on conflict do nothing""", both);
        sql.update("""
                delete from room_bans where player_id = :into and code in (
                    select code from room_members where player_id = :into
                    union select code from rooms where maker_id = :into or host_id = :into)""", both);
    }

    private Member read(Row row) {
        Instant awayAt = outages.waitBegan(row, row.time("seen_at")).plus(Member.AWAY);
        return new Member(
                PlayerId.read(row),
                Label.read(row),
                row.flag("has_thrown"),
                row.optionalNumber("cheered_game").map(game -> new Moment(game, row.number("cheered_round"))),
                awayAt);
    }
}
