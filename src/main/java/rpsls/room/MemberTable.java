package rpsls.room;

import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.springframework.stereotype.Component;
import rpsls.player.Label;
import rpsls.player.PlayerId;
import rpsls.player.PlayersMerged;
import rpsls.rules.Melee;
import rpsls.rules.Outcome;
import rpsls.rules.Weapon;
import rpsls.storage.Outages;
import rpsls.storage.Row;
import rpsls.storage.Sql;

/** The SQL for the members of rooms, and for those who were removed. Hidden throws leave it only to be revealed. */
@Component
record MemberTable(Sql sql, Clock clock) {
    private static final String SELECT = """
            select number, name, numbered, standing, weapon is not null as has_thrown, last_round, last_weapon, beat, lost_to,
                drawn, points, place, by_lot, was_picked, seen_at, %s
            from room_places where code = ?""".formatted(Outages.ENDED_AT);

    /** In the order of joining. */
    List<Member> all(RoomCode code) {
        return sql.list(MemberTable::read, SELECT + " order by number", code);
    }

    Optional<Member> of(RoomCode code, PlayerId player) {
        return sql.one(MemberTable::read, SELECT + " and player_id = ?", code, player);
    }

    List<Member> best(RoomCode code, int count) {
        return sql.list(
                MemberTable::read, SELECT + " and place is not null order by place, number limit ?", code, count);
    }

    /** The numbers of those who are in and have not thrown. */
    List<Integer> awaited(RoomCode code) {
        String query = "select number from room_places where code = ? and standing = 'IN' and weapon is null";
        return sql.list(row -> row.number("number"), query, code);
    }

    void add(RoomCode code, PlayerId player, Label label, Member.Role role) {
        String insert = """
                insert into room_places (code, number, player_id, name, numbered, standing, seen_at)
                values (?, ?, ?, ?, ?, ?, ?)""";
        sql.update(insert, code, label.number(), player, label.name(), label.numbered(), role, clock.instant());
    }

    /** Those below them in the standings move up. */
    void remove(RoomCode code, int number) {
        String update = """
                update room_places set place = place - 1
                where code = ? and place > (select place from room_places where code = ? and number = ?)""";
        sql.update(update, code, code, number);
        sql.update("delete from room_places where code = ? and number = ?", code, number);
    }

    void ban(RoomCode code, int number) {
        String insert = """
                insert into room_bans (code, player_id)
                select code, player_id from room_places where code = ? and number = ? and player_id is not null""";
        sql.update(insert, code, number);
    }

    boolean isBanned(RoomCode code, PlayerId player) {
        return sql.exists("select 1 from room_bans where code = ? and player_id = ?", code, player);
    }

    /** A player who is in a room by one of their browsers is not banned from it by the other. */
    void handOverBans(PlayersMerged merged) {
        String insert = """
                insert into room_bans (code, player_id)
                select code, ? from room_bans where player_id = ? on conflict do nothing""";
        sql.update(insert, merged.into(), merged.from());
        String delete = """
                delete from room_bans where player_id = :player and code in (
                    select code from room_places where player_id = :player union select code from rooms where host_id = :player)""";
        sql.update(delete, Map.of("player", merged.into()));
    }

    /** Returns false if the player is not in, or has thrown already. */
    boolean lockThrow(RoomCode code, PlayerId player, Weapon weapon) {
        String update =
                "update room_places set weapon = ? where code = ? and player_id = ? and standing = 'IN' and weapon is null";
        return sql.update(update, weapon, code, player) > 0;
    }

    /** Makes the throws of those who have not thrown, and notes which were theirs and which were not. */
    void drawThrows(RoomCode code, Map<Integer, Weapon> drawn) {
        sql.update("update room_places set drawn = false where code = ? and standing = 'IN'", code);
        drawn.forEach((number, weapon) -> set(code, number, "weapon = ?, drawn = true", weapon));
    }

    /** Turns every hidden throw over, and takes out those whom the rule does not keep. */
    Melee reveal(Room room) {
        String query = "select weapon from room_places where code = ? and weapon is not null";
        Melee round = Melee.of(sql.list(row -> Weapon.valueOf(row.text("weapon")), query, room.code()));
        for (Weapon weapon : round.counts().keySet()) {
            int beat = round.count(weapon, Outcome.WIN);
            int lostTo = round.count(weapon, Outcome.LOSS);
            Member.Role role = round.keeps(weapon, room.options().goal()) ? Member.Role.IN : Member.Role.OUT;
            String update = """
                    update room_places
                    set last_weapon = weapon, weapon = null, last_round = ?, beat = ?, lost_to = ?, points = points + ?, standing = ?
                    where code = ? and weapon = ?""";
            sql.update(update, room.rounds() + 1, beat, lostTo, beat - lostTo, role, room.code(), weapon);
        }
        return round;
    }

    void setStanding(RoomCode code, Standing standing) {
        set(code, standing.label().number(), "place = ?, by_lot = ?", standing.place(), standing.byLot() ? 1 : 0);
    }

    void leaveOut(RoomCode code, int number) {
        set(code, number, "standing = 'LEFT_OUT'");
    }

    void markPicked(RoomCode code, int number) {
        set(code, number, "was_picked = 1");
    }

    void forgetWhoWasPicked(RoomCode code) {
        sql.update("update room_places set was_picked = 0 where code = ?", code);
    }

    /** Puts everyone in again, but for members whose player is no more. */
    void reset(RoomCode code) {
        sql.update("delete from room_places where code = ? and player_id is null", code);
        sql.update("""
                update room_places
                set standing = 'IN', weapon = null, last_round = null, last_weapon = null, points = 0, place = null, by_lot = 0
                where code = ?""", code);
    }

    /** Notes that a member's page is open, and returns whether they had last been seen after the given time. */
    boolean noteIsThere(RoomCode code, PlayerId player, Instant seenAfter) {
        String update = "update room_places set seen_at = ? where code = ? and player_id = ? and seen_at >= ?";
        return sql.update(update, clock.instant(), code, player, seenAfter) > 0;
    }

    /** Leaves a member who is nobody. */
    void vacate(RoomCode code, int number) {
        set(code, number, "player_id = null, name = null");
    }

    void handOver(RoomCode code, int number, PlayerId player) {
        set(code, number, "player_id = ?", player);
    }

    private void set(RoomCode code, int number, String columns, Object... values) {
        sql.set("room_places", Map.of("code", code, "number", number), columns, values);
    }

    private static Member read(Row row) {
        Label label = Label.read(row);
        int points = row.number("points");
        return new Member(
                label,
                Member.Role.valueOf(row.text("standing")),
                row.flag("has_thrown"),
                row.optional("last_weapon").map(weapon -> readLast(row, Weapon.valueOf(weapon))),
                points,
                row.optional("place")
                        .map(place -> new Standing(Integer.parseInt(place), label, points, row.flag("by_lot"))),
                row.flag("was_picked"),
                row.later("seen_at", "outage_ended_at").plus(Room.GONE));
    }

    private static Member.Last readLast(Row row, Weapon weapon) {
        return new Member.Last(
                row.number("last_round"), weapon, row.number("beat"), row.number("lost_to"), row.flag("drawn"));
    }
}
