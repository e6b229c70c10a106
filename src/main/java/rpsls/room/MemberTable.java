package rpsls.room;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import rpsls.player.Name;
import rpsls.player.PlayerId;
import rpsls.player.PlayersMerged;
import rpsls.rules.Melee;
import rpsls.rules.Outcome;
import rpsls.rules.Weapon;
import rpsls.storage.Columns;
import rpsls.storage.Outages;

/** The SQL for the members of rooms, and for those who were removed. Hidden throws leave it only to be revealed. */
@Component
record MemberTable(JdbcClient jdbc, Clock clock) {
    private static final String SELECT = """
            select number, name, numbered, standing, weapon is not null as has_thrown, last_round, last_weapon, beat, lost_to,
                drawn, points, place, by_lot, was_picked, seen_at, %s
            from room_places where code = ?""".formatted(Outages.ENDED_AT);

    /** In the order of joining. */
    List<Member> all(RoomCode code) {
        return select(" order by number", code.text());
    }

    Optional<Member> of(RoomCode code, PlayerId player) {
        return select(" and player_id = ?", code.text(), player.hash()).stream().findFirst();
    }

    List<Member> best(RoomCode code, int count) {
        return select(" and place is not null order by place, number limit ?", code.text(), count);
    }

    /** The numbers of those who are in and have not thrown. */
    List<Integer> awaited(RoomCode code) {
        return jdbc.sql("select number from room_places where code = ? and standing = 'IN' and weapon is null")
                .param(code.text())
                .query((row, index) -> row.getInt(1))
                .list();
    }

    void add(RoomCode code, PlayerId player, Label label, Member.Role role) {
        jdbc.sql(
                        "insert into room_places (code, number, player_id, name, numbered, standing, seen_at) values (?, ?, ?, ?, ?, ?, ?)")
                .params(
                        code.text(),
                        label.number(),
                        player.hash(),
                        label.name().map(Name::text).orElse(null),
                        label.numbered(),
                        role.name(),
                        Columns.micros(clock.instant()))
                .update();
    }

    /** Those below them in the standings move up. */
    void remove(RoomCode code, int number) {
        update(
                code,
                "place = place - 1",
                "place > (select place from room_places p where p.code = room_places.code and p.number = ?)",
                number);
        jdbc.sql("delete from room_places where code = ? and number = ?")
                .params(code.text(), number)
                .update();
    }

    void ban(RoomCode code, int number) {
        jdbc.sql(
                        "insert into room_bans (code, player_id) select code, player_id from room_places where code = ? and number = ? and player_id is not null")
                .params(code.text(), number)
                .update();
    }

    boolean isBanned(RoomCode code, PlayerId player) {
        return jdbc.sql("select exists (select 1 from room_bans where code = ? and player_id = ?)")
                .params(code.text(), player.hash())
                .query(Boolean.class)
                .single();
    }

    /** A player who is in a room by one of their browsers is not banned from it by the other. */
    void handOverBans(PlayersMerged merged) {
        jdbc.sql(
                        "insert into room_bans (code, player_id) select code, ? from room_bans where player_id = ? on conflict do nothing")
                .params(merged.into().hash(), merged.from().hash())
                .update();
        jdbc.sql("""
                delete from room_bans where player_id = :player
                    and code in (select code from room_places where player_id = :player union select code from rooms where host_id = :player)""").param("player", merged.into().hash()).update();
    }

    /** Returns false if the player is not in, or has thrown already. */
    boolean lockThrow(RoomCode code, PlayerId player, Weapon weapon) {
        return update(
                        code,
                        "weapon = ?",
                        "player_id = ? and standing = 'IN' and weapon is null",
                        weapon.name(),
                        player.hash())
                > 0;
    }

    /** Makes the throws of those who have not thrown, and notes which were theirs and which were not. */
    void drawThrows(RoomCode code, Map<Integer, Weapon> drawn) {
        update(code, "drawn = false", "standing = 'IN'");
        drawn.forEach(
                (number, weapon) -> update(code, "weapon = ?, drawn = true", "number = ?", weapon.name(), number));
    }

    /** Turns every hidden throw over, and takes out those whom the rule does not keep. */
    Melee reveal(Room room) {
        Melee round = Melee.of(jdbc.sql("select weapon from room_places where code = ? and weapon is not null")
                .param(room.code().text())
                .query((row, index) -> Weapon.valueOf(row.getString(1)))
                .list());
        for (Weapon weapon : round.counts().keySet()) {
            int beat = round.count(weapon, Outcome.WIN);
            int lostTo = round.count(weapon, Outcome.LOSS);
            Member.Role role = round.keeps(weapon, room.options().goal()) ? Member.Role.IN : Member.Role.OUT;
            update(
                    room.code(),
                    "last_weapon = weapon, weapon = null, last_round = ?, beat = ?, lost_to = ?, points = points + ?, standing = ?",
                    "weapon = ?",
                    room.rounds() + 1,
                    beat,
                    lostTo,
                    beat - lostTo,
                    role.name(),
                    weapon.name());
        }
        return round;
    }

    void setStanding(RoomCode code, Standing standing) {
        update(
                code,
                "place = ?, by_lot = ?",
                "number = ?",
                standing.place(),
                standing.byLot() ? 1 : 0,
                standing.label().number());
    }

    void leaveOut(RoomCode code, int number) {
        update(code, "standing = 'LEFT_OUT'", "number = ?", number);
    }

    void markPicked(RoomCode code, int number) {
        update(code, "was_picked = 1", "number = ?", number);
    }

    void forgetWhoWasPicked(RoomCode code) {
        update(code, "was_picked = 0", "true");
    }

    /** Puts everyone in again, but for members whose player is no more. */
    void reset(RoomCode code) {
        jdbc.sql("delete from room_places where code = ? and player_id is null")
                .param(code.text())
                .update();
        update(
                code,
                "standing = 'IN', weapon = null, last_round = null, last_weapon = null, points = 0, place = null, by_lot = 0",
                "true");
    }

    /** Notes that a member's page is open, and returns whether they had last been seen after the given time. */
    boolean noteIsThere(RoomCode code, PlayerId player, Instant seenAfter) {
        return update(
                        code,
                        "seen_at = ?",
                        "player_id = ? and seen_at >= ?",
                        Columns.micros(clock.instant()),
                        player.hash(),
                        Columns.micros(seenAfter))
                > 0;
    }

    /** Leaves a member who is nobody. */
    void vacate(RoomCode code, int number) {
        update(code, "player_id = null, name = null", "number = ?", number);
    }

    void handOver(RoomCode code, int number, PlayerId player) {
        update(code, "player_id = ?", "number = ?", player.hash(), number);
    }

    private List<Member> select(String rest, Object... values) {
        return jdbc.sql(SELECT + rest)
                .params(values)
                .query((row, index) -> read(row))
                .list();
    }

    private int update(RoomCode code, String columns, String condition, Object... values) {
        return jdbc.sql("update room_places set " + columns + " where " + condition + " and code = ?")
                .params(values)
                .param(code.text())
                .update();
    }

    private static Member read(ResultSet row) throws SQLException {
        Label label = Label.read(row);
        Weapon last = Columns.nullable(row, "last_weapon", Weapon::valueOf);
        int place = row.getInt("place");
        return new Member(
                label,
                Member.Role.valueOf(row.getString("standing")),
                row.getBoolean("has_thrown"),
                last == null
                        ? Optional.empty()
                        : Optional.of(new Member.Last(
                                row.getInt("last_round"),
                                last,
                                row.getInt("beat"),
                                row.getInt("lost_to"),
                                row.getBoolean("drawn"))),
                row.getInt("points"),
                place == 0
                        ? Optional.empty()
                        : Optional.of(new Standing(place, label, row.getInt("points"), row.getInt("by_lot") == 1)),
                row.getInt("was_picked") == 1,
                Columns.latest(row, "seen_at", "outage_ended_at").plus(Room.GONE));
    }
}
