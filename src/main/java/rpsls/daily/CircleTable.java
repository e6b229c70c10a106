package rpsls.daily;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import rpsls.player.Name;
import rpsls.player.PlayerId;
import rpsls.player.PlayersMerged;
import rpsls.storage.Columns;

/** The SQL for circles. */
@Component
record CircleTable(JdbcClient jdbc) {
    private static final String CIRCLES =
            "select c.*, (select count(*) from circle_members where circle_id = c.id) as size from circles c ";

    record Row(int number, PlayerId player, Optional<Name> name) {}

    Optional<Circle> find(String id) {
        return jdbc.sql(CIRCLES + "where id = ?")
                .param(id)
                .query((row, index) -> read(row))
                .optional();
    }

    /** Reads a circle and holds it until the transaction ends. */
    Optional<Circle> lock(String id) {
        jdbc.sql("update circles set numbers_given = numbers_given where id = ?")
                .param(id)
                .update();
        return find(id);
    }

    /** In the one order that keeps transactions from waiting for each other. */
    List<Circle> of(PlayerId player) {
        return jdbc.sql(CIRCLES + "join circle_members m on m.circle_id = c.id where m.player_id = ? order by c.id")
                .param(player.hash())
                .query((row, index) -> read(row))
                .list();
    }

    /** In the order of joining. */
    List<Row> members(String id) {
        return jdbc.sql(
                        "select m.*, p.name from circle_members m join players p on p.id = m.player_id where circle_id = ? order by number")
                .param(id)
                .query((row, index) -> new Row(
                        row.getInt("number"),
                        new PlayerId(row.getString("player_id")),
                        Name.stored(row.getString("name"))))
                .list();
    }

    /**
     * Each member's results that count, by their number. A try that is not late is opened within a day of its date,
     * wherever its player is, so the index leads to those alone.
     */
    Map<Integer, Map<LocalDate, DayResult>> results(String id, LocalDate first, LocalDate last) {
        Map<Integer, Map<LocalDate, DayResult>> results = new HashMap<>();
        jdbc.sql("""
                select c.number, t.day, t.named, m.host_wins from circle_members c
                cross join matches m cross join puzzle_tries t
                where c.circle_id = ? and m.host_id = c.player_id and m.mode = 'DAILY' and m.created_at between ? and ?
                    and m.status = 'COMPLETED' and t.match_id = m.id and t.late = 0 and t.day between ? and ?
                order by t.guess is null, m.created_at""")
                .params(
                        id,
                        midnight(first.minusDays(1)),
                        midnight(last.plusDays(2)),
                        first.toEpochDay(),
                        last.toEpochDay())
                .query((ResultSet row) -> {
                    results.computeIfAbsent(row.getInt("number"), member -> new HashMap<>())
                            .putIfAbsent(
                                    LocalDate.ofEpochDay(row.getLong("day")),
                                    new DayResult(row.getInt("host_wins"), row.getInt("named") == 1, false));
                });
        return results;
    }

    void add(CircleLink link, Optional<Name> name, PlayerId maker) {
        jdbc.sql("insert into circles (id, secret, name, named_by, numbers_given) values (?, ?, ?, ?, 0)")
                .params(link.id(), link.secret(), name.map(Name::text).orElse(null), maker.hash())
                .update();
    }

    void setSecret(CircleLink link) {
        jdbc.sql("update circles set secret = ? where id = ?")
                .params(link.secret(), link.id())
                .update();
    }

    /** A number is never given twice, so that a click meant for one member cannot remove another. */
    void addMember(String id, PlayerId player) {
        jdbc.sql("update circles set numbers_given = numbers_given + 1 where id = ?")
                .param(id)
                .update();
        jdbc.sql(
                        "insert into circle_members (circle_id, number, player_id) select id, numbers_given, ? from circles where id = ?")
                .params(player.hash(), id)
                .update();
    }

    /** The circle goes with its last member. */
    void removeMember(String id, int number) {
        jdbc.sql("delete from circle_members where circle_id = ? and number = ?")
                .params(id, number)
                .update();
        jdbc.sql(
                        "delete from circles where id = ? and not exists (select 1 from circle_members where circle_id = circles.id)")
                .param(id)
                .update();
    }

    void handOver(PlayersMerged merged) {
        List<String> both = List.of(merged.into().hash(), merged.from().hash());
        jdbc.sql("update circle_members set player_id = ? where player_id = ?")
                .params(both)
                .update();
        jdbc.sql("update circles set named_by = ? where named_by = ?")
                .params(both)
                .update();
    }

    /** Returns the circles' ids. */
    List<String> forgetNamesGivenBy(PlayerId player) {
        return jdbc.sql("update circles set name = null where named_by = ? returning id")
                .param(player.hash())
                .query((row, index) -> row.getString("id"))
                .list();
    }

    private static long midnight(LocalDate day) {
        return Columns.micros(day.atStartOfDay().toInstant(ZoneOffset.UTC));
    }

    private static Circle read(ResultSet row) throws SQLException {
        return new Circle(
                new CircleLink(row.getString("id"), row.getString("secret")),
                Name.stored(row.getString("name")),
                row.getInt("size"));
    }
}
