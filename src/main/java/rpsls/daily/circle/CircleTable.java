package rpsls.daily.circle;

import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import org.springframework.stereotype.Component;
import rpsls.daily.PuzzleResult;
import rpsls.player.Name;
import rpsls.player.PlayerId;
import rpsls.player.PlayersMerged;
import rpsls.storage.Row;
import rpsls.storage.Sql;

/** The SQL for circles. */
@Component
class CircleTable {
    private static final String CIRCLES =
            "select c.*, (select count(*) from circle_members where circle_id = c.id) as size from circles c ";

    record Member(int number, PlayerId player, Optional<Name> name) {}

    /** A result of the member with that number. */
    record Result(int number, LocalDate day, PuzzleResult result) {}

    private final Sql sql;

    CircleTable(Sql sql) {
        this.sql = sql;
    }

    Optional<Circle> find(String id) {
        return sql.one(CircleTable::read, CIRCLES + "where id = ?", id);
    }

    /** Reads a circle and holds it until the transaction ends. */
    Optional<Circle> lock(String id) {
        sql.update("update circles set numbers_given = numbers_given where id = ?", id);
        return find(id);
    }

    /** A player's circles, in the order in which every transaction locks them, so that no two deadlock. */
    List<Circle> of(PlayerId player) {
        String query = CIRCLES + "join circle_members m on m.circle_id = c.id where m.player_id = ? order by c.id";
        return sql.list(CircleTable::read, query, player);
    }

    /** A circle's members, in the order of joining. */
    List<Member> members(String id) {
        return sql.list(row -> new Member(row.number("number"), PlayerId.read(row), Name.read(row)), """
                select m.*, p.name from circle_members m join players p on p.id = m.player_id
                where circle_id = ? order by number""", id);
    }

    /** The members' results that count: those of tries that were finished on time. */
    List<Result> results(String id, LocalDate first, LocalDate last) {
        return sql.list(CircleTable::readResult, """
                select c.number, t.day, t.result, t.rounds, t.wins from circle_members c cross join puzzle_tries t
                where c.circle_id = ? and t.player_id = c.player_id and t.day between ? and ? and t.late = 0
                  and t.result is not null""", id, first, last);
    }

    void add(CircleLink link, Optional<Name> name, PlayerId maker) {
        String insert = "insert into circles (id, secret, name, named_by, numbers_given) values (?, ?, ?, ?, 0)";
        sql.update(insert, link.id(), link.secret(), name, maker);
    }

    void setName(String id, Optional<Name> name, PlayerId namer) {
        sql.update("update circles set name = ?, named_by = ? where id = ?", name, namer, id);
    }

    void setSecret(CircleLink link) {
        sql.update("update circles set secret = ? where id = ?", link.secret(), link.id());
    }

    /** A number is never given twice, so that a click meant for one member cannot remove another. */
    void addMember(String id, PlayerId player) {
        sql.update("update circles set numbers_given = numbers_given + 1 where id = ?", id);
        sql.update("""
                insert into circle_members (circle_id, number, player_id)
                select id, numbers_given, ? from circles where id = ?""", player, id);
    }

    /** The circle goes with its last member. */
    void removeMember(String id, int number) {
        sql.update("delete from circle_members where circle_id = ? and number = ?", id, number);
        sql.update(
                "delete from circles where id = ? and not exists (select 1 from circle_members where circle_id = ?)",
                id,
                id);
    }

    void handOver(PlayersMerged merged) {
        sql.update("update circle_members set player_id = ? where player_id = ?", merged.into(), merged.from());
        sql.update("update circles set named_by = ? where named_by = ?", merged.into(), merged.from());
    }

    /** Clears the names that a player gave to circles, and returns those circles' ids. */
    List<String> forgetNamesGivenBy(PlayerId player) {
        return sql.list(
                row -> row.text("id"), "update circles set name = null where named_by = ? returning id", player);
    }

    private static Circle read(Row row) {
        return new Circle(new CircleLink(row.text("id"), row.text("secret")), Name.read(row), row.number("size"));
    }

    private static Result readResult(Row row) {
        return new Result(
                row.number("number"), row.day("day"), PuzzleResult.read(row).orElseThrow());
    }
}
