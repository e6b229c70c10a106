package rpsls.room;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import rpsls.player.Name;
import rpsls.player.PlayerId;
import rpsls.rules.Melee;
import rpsls.rules.Outcome;
import rpsls.rules.Weapon;
import rpsls.storage.Columns;

/** The SQL for the members in rooms. Hidden throws leave it only to be revealed. */
@Component
record MemberTable(JdbcClient jdbc) {
    private static final String SELECT = """
            select number, name, numbered, standing, weapon is not null as has_thrown, last_round, last_weapon, beat, lost_to, drawn
            from room_places where code = ?""";

    List<Member> all(RoomCode code) {
        return jdbc.sql(SELECT + " order by number")
                .param(code.text())
                .query((row, index) -> read(row))
                .list();
    }

    Optional<Member> of(RoomCode code, PlayerId player) {
        return jdbc.sql(SELECT + " and player_id = ?")
                .params(code.text(), player.hash())
                .query((row, index) -> read(row))
                .optional();
    }

    Optional<Member> firstStillIn(RoomCode code) {
        return jdbc.sql(SELECT + " and standing = 'IN' limit 1")
                .param(code.text())
                .query((row, index) -> read(row))
                .optional();
    }

    /** The numbers of those who are in and have not thrown. */
    List<Integer> awaited(RoomCode code) {
        return jdbc.sql("select number from room_places where code = ? and standing = 'IN' and weapon is null")
                .param(code.text())
                .query((row, index) -> row.getInt(1))
                .list();
    }

    void add(RoomCode code, PlayerId player, Member member) {
        jdbc.sql(
                        "insert into room_places (code, number, player_id, name, numbered, standing) values (?, ?, ?, ?, ?, ?)")
                .params(
                        code.text(),
                        member.number(),
                        player.hash(),
                        member.name().map(Name::text).orElse(null),
                        member.numbered(),
                        member.role().name())
                .update();
    }

    void remove(RoomCode code, int number) {
        jdbc.sql("delete from room_places where code = ? and number = ?")
                .params(code.text(), number)
                .update();
    }

    /** Returns false if the player is not in, or has thrown already. */
    boolean lockThrow(RoomCode code, PlayerId player, Weapon weapon) {
        return jdbc.sql(
                                "update room_places set weapon = ? where code = ? and player_id = ? and standing = 'IN' and weapon is null")
                        .params(weapon.name(), code.text(), player.hash())
                        .update()
                > 0;
    }

    /** Makes the throws of those who have not thrown, and notes which were theirs and which were not. */
    void drawThrows(RoomCode code, Map<Integer, Weapon> drawn) {
        jdbc.sql("update room_places set drawn = false where code = ? and standing = 'IN'")
                .param(code.text())
                .update();
        drawn.forEach((number, weapon) -> jdbc.sql(
                        "update room_places set weapon = ?, drawn = true where code = ? and number = ?")
                .params(weapon.name(), code.text(), number)
                .update());
    }

    /** Turns every hidden throw over, and takes out those whom the rule does not keep. */
    Melee reveal(Room room) {
        Melee round = Melee.of(jdbc.sql("select weapon from room_places where code = ? and weapon is not null")
                .param(room.code().text())
                .query((row, index) -> Weapon.valueOf(row.getString(1)))
                .list());
        for (Weapon weapon : round.counts().keySet()) {
            Member.Role role = round.keeps(weapon, room.options().goal()) ? Member.Role.IN : Member.Role.OUT;
            jdbc.sql("""
                    update room_places set last_weapon = weapon, weapon = null, last_round = ?, beat = ?, lost_to = ?, standing = ?
                    where code = ? and weapon = ?""")
                    .params(
                            room.rounds() + 1,
                            round.count(weapon, Outcome.WIN),
                            round.count(weapon, Outcome.LOSS),
                            role.name(),
                            room.code().text(),
                            weapon.name())
                    .update();
        }
        return round;
    }

    /** Puts everyone in again, but for members whose player is no more. */
    void reset(RoomCode code) {
        jdbc.sql("delete from room_places where code = ? and player_id is null")
                .param(code.text())
                .update();
        jdbc.sql("update room_places set standing = 'IN', last_round = null, last_weapon = null where code = ?")
                .param(code.text())
                .update();
    }

    /** Leaves a member who is nobody. */
    void vacate(RoomCode code, int number) {
        jdbc.sql("update room_places set player_id = null, name = null where code = ? and number = ?")
                .params(code.text(), number)
                .update();
    }

    void handOver(RoomCode code, int number, PlayerId player) {
        jdbc.sql("update room_places set player_id = ? where code = ? and number = ?")
                .params(player.hash(), code.text(), number)
                .update();
    }

    private static Member read(ResultSet row) throws SQLException {
        Weapon last = Columns.nullable(row, "last_weapon", Weapon::valueOf);
        return new Member(
                row.getInt("number"),
                Optional.ofNullable(row.getString("name")).map(Name::new),
                row.getBoolean("numbered"),
                Member.Role.valueOf(row.getString("standing")),
                row.getBoolean("has_thrown"),
                last == null
                        ? Optional.empty()
                        : Optional.of(new Member.Last(
                                row.getInt("last_round"),
                                last,
                                row.getInt("beat"),
                                row.getInt("lost_to"),
                                row.getBoolean("drawn"))));
    }
}
