package rpsls.privacy;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatNoException;

import com.vaadin.flow.component.UI;
import com.vaadin.flow.router.HasErrorParameter;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Types;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.beans.factory.config.AutowireCapableBeanFactory;
import rpsls.devices.DevicesDriver;
import rpsls.match.MatchHistory;
import rpsls.player.PlayerId;
import rpsls.support.HistoryTest;

/** Linking browsers and Forget me, over made-up histories. It reads the schema, so it looks in tables that it never heard of. */
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class MergeAndForgetTest extends HistoryTest {
    private static final Set<String> FILLED = new HashSet<>();

    @Autowired
    DataSource database;

    @Autowired
    DevicesDriver devices;

    @Autowired
    MatchHistory history;

    @Autowired
    AutowireCapableBeanFactory beans;

    private final PlayerId other = newPlayer();
    private RandomHistory past;

    static LongStream seeds() {
        return LongStream.range(0, 24);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    @Order(1)
    void aMergeLosesNoRoundAndForgetMeThenLeavesNothingOfEither(long seed) throws Exception {
        play(seed);
        Set<String> rounds = exportedRounds(player, other);
        boolean soloUnderWay = hasSoloUnderWay(player) || hasSoloUnderWay(other);

        devices.link(player, other);

        assertThat(exportedRounds(player)).isEqualTo(rounds);
        assertThat(hasSoloUnderWay(player)).isEqualTo(soloUnderWay);
        assertThat(columnsHolding(List.of(other.text())))
                .as("the browser lives on")
                .containsExactly("browsers.id");
        assertThat(history.newestFirst(player, null, 99))
                .filteredOn(match ->
                        match.computer().isEmpty() && !exportedRounds(friend).contains(match.id() + ",1"))
                .as("duels against oneself")
                .allMatch(match -> match.result().isEmpty());
        everyPageOpensAndThePuzzlePlaysOnFor(player);
        forgetLeavesNothingOf(player, other);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    @Order(1)
    void forgetMeLeavesNothingOfOnePlayerAndAllOfTheOthers(long seed) throws Exception {
        play(~seed);
        Set<String> rounds = exportedRounds(other);

        forgetLeavesNothingOf(player);

        assertThat(exportedRounds(other)).isEqualTo(rounds);
        assertThat(columnsHolding(past.typedBy(other))).contains("players.name");
    }

    /** A new table fails this until {@link RandomHistory} does something that puts a row in it. */
    @Test
    @Order(2)
    void theHistoriesReachEveryTable() throws SQLException {
        for (long seed = 0; seed < 24 && !FILLED.containsAll(textColumns().keySet()); seed++) {
            play(seed, newPlayer(), newPlayer());
        }
        assertThat(FILLED).containsAll(textColumns().keySet()).contains("players", "room_members");
    }

    private void play(long seed) throws SQLException {
        play(seed, player, other);
    }

    private void play(long seed, PlayerId one, PlayerId two) throws SQLException {
        Map<String, Long> before = rowCounts();
        past = beans.createBean(RandomHistory.class);
        // Neighbouring seeds would begin alike.
        past.play(new Random(new SplittableRandom(seed).nextLong()), one, two, friend);
        rowCounts().forEach((table, rows) -> {
            if (rows > before.get(table)) {
                FILLED.add(table);
            }
        });
    }

    private void forgetLeavesNothingOf(PlayerId... forgotten) throws Exception {
        Set<String> friendsRounds = exportedRounds(friend);
        List<String> traces = Stream.of(forgotten)
                .flatMap(who -> Stream.concat(Stream.of(who.text()), past.typedBy(who).stream()))
                .toList();
        assertThat(columnsHolding(traces)).contains("players.id", "players.name");

        forgetMe(player);

        assertThat(columnsHolding(traces)).isEmpty();
        assertThat(exportedRounds(friend)).isEqualTo(friendsRounds);
        everyPageOpensAndThePuzzlePlaysOnFor(friend);
    }

    private void everyPageOpensAndThePuzzlePlaysOnFor(PlayerId who) {
        openSessionOf(who);
        Stream.concat(past.pages().stream(), Stream.of("", "duel", "room", "circle", "daily/past", "stats", "daily"))
                .forEach(page -> {
                    open(page);
                    assertThat(pageText()).as(page).isNotBlank();
                    assertThat(UI.getCurrent().getCurrentView()).as(page).isNotInstanceOf(HasErrorParameter.class);
                });
        if (hook("state").equals("choosing")) {
            int rounds = Integer.parseInt(hook("rounds"));
            click("rock");
            assertThat(hook("rounds")).isEqualTo(String.valueOf(rounds + 1));
        }
    }

    private boolean hasSoloUnderWay(PlayerId who) {
        return history.newestFirst(who, null, 99).stream()
                .anyMatch(match ->
                        !match.status().isOver() && soloDriver.current(who).equals(Optional.of(match.id())));
    }

    /** Each as its match and its number. */
    private Set<String> exportedRounds(PlayerId... who) {
        Set<String> rounds = new HashSet<>();
        for (PlayerId one : who) {
            assertThatNoException()
                    .isThrownBy(() -> new Timeline(history)
                            .forEach(one, (match, round) -> rounds.add(match.id() + "," + round.number())));
        }
        return rounds;
    }

    private List<String> columnsHolding(List<String> texts) throws SQLException {
        List<String> found = new ArrayList<>();
        textColumns()
                .forEach((table, columns) -> columns.forEach(column -> {
                    String anyOf =
                            String.join(" or ", Collections.nCopies(texts.size(), column + " like '%' || ? || '%'"));
                    if (jdbc.sql("select exists (select 1 from " + table + " where " + anyOf + ")")
                            .params(texts)
                            .query(Boolean.class)
                            .single()) {
                        found.add(table + "." + column);
                    }
                }));
        return found;
    }

    private Map<String, Long> rowCounts() throws SQLException {
        return textColumns().keySet().stream()
                .collect(Collectors.toMap(
                        table -> table,
                        table -> jdbc.sql("select count(*) from " + table)
                                .query(Long.class)
                                .single()));
    }

    /** The game's tables that could hold a name or an id, each with the columns that could. */
    private Map<String, List<String>> textColumns() throws SQLException {
        Map<String, List<String>> tables = new TreeMap<>();
        try (Connection connection = database.getConnection();
                ResultSet column = connection.getMetaData().getColumns(null, connection.getSchema(), "%", "%")) {
            while (column.next()) {
                String table = column.getString("TABLE_NAME");
                if (column.getInt("DATA_TYPE") == Types.VARCHAR && !table.matches("(flyway|sqlite)_.*")) {
                    tables.computeIfAbsent(table, first -> new ArrayList<>()).add(column.getString("COLUMN_NAME"));
                }
            }
        }
        return tables;
    }
}
