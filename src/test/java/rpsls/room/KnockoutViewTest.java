package rpsls.room;

import static org.assertj.core.api.Assertions.assertThat;
import static rpsls.rules.Weapon.PAPER;
import static rpsls.rules.Weapon.ROCK;
import static rpsls.rules.Weapon.SCISSORS;

import com.vaadin.flow.component.HasEnabled;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jsoup.Jsoup;
import org.jsoup.select.Elements;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.transaction.support.TransactionTemplate;
import rpsls.player.PlayerId;
import rpsls.room.game.Bracket;
import rpsls.room.game.Entrant;
import rpsls.room.game.Goal;
import rpsls.room.game.Moment;
import rpsls.room.game.Phase;
import rpsls.rules.Refusal;
import rpsls.rules.Weapon;
import rpsls.support.SqlLog;

/** A knockout as its host, its players and its fans see it. */
class KnockoutViewTest extends RoomTest {

    @Autowired
    private TransactionTemplate transactions;

    private List<PlayerId> all;

    private void startWith(int size, boolean hostPlays) {
        code = create(player, classic(Goal.KNOCKOUT, ""), hostPlays);
        all = Stream.concat(
                        Stream.of(player).filter(host -> hostPlays),
                        IntStream.rangeClosed(hostPlays ? 2 : 1, size).mapToObj(number -> seat("P" + number + "x")))
                .toList();
        start();
    }

    @Test
    void theAddressChoosesIt() {
        open("room?goal=knockout");
        tap("create-room");

        assertThat(hook("goal")).isEqualTo("knockout");
    }

    @Test
    void inALargeRoomAPhoneNamesItsRivalOrThePairThatItWaitsFor() {
        startWith(24, false);
        Bracket.Pair pair = bracket().pairs().get(0);
        Entrant bye = board().stillIn().stream()
                .filter(entrant -> bracket().meetsWinnerOf(entrant, pair))
                .findFirst()
                .orElseThrow();

        visitAs(of(pair.one()));
        assertThat(hook("state")).isEqualTo("choosing");
        assertThat(text("rival")).isEqualTo(name(pair.other()));

        visitAs(of(bye));
        assertThat(hook("state")).isEqualTo("waiting");
        assertThat(isShown("rock")).isFalse();
        assertThat(pageText()).contains("You meet the winner of " + name(pair.one()) + " vs " + name(pair.other()));

        visitAs(player);
        assertThat(find("pairs").getElement().getChildCount()).isEqualTo(8);
        assertThat(text("pairs")).startsWith(name(pair.one()) + " vs " + name(pair.other()));
    }

    @Test
    void aLoserFollowsTheirConquerorAndCheersOnceARoundWhichOnlyTheHostHears() {
        startWith(4, false);
        List<Bracket.Pair> pairs = bracket().pairs();
        pairs.forEach(pair -> throwIn(pair, PAPER, ROCK));
        PlayerId fan = of(pairs.get(0).other());
        visitAs(fan);
        assertThat(hook("state")).isEqualTo("out");
        assertThat(text("champion")).isEqualTo(name(pairs.get(0).one()));
        List<String> statements = new ArrayList<>();

        click("cheer");
        try (SqlLog unused = new SqlLog(Thread.currentThread(), statements::add)) {
            games.cheer(fan, code, board().moment());
        }

        assertThat(statements).as("a second cheer").noneMatch(line -> line.contains("update"));
        assertThat(((HasEnabled) find("cheer")).isEnabled()).isFalse();
        assertThat(games.cheer(of(pairs.get(0).one()), code, board().moment()))
                .as("a player")
                .isPresent();
        visitAs(player);
        assertThat(cheering()).containsExactly(name(pairs.get(0).other()));

        Moment before = board().moment();
        throwIn(bracket().pairs().get(0), ROCK, ROCK);
        assertThat(games.cheer(fan, code, before)).as("a late cheer").contains(Refusal.STALE);
        eventually(() -> assertThat(cheering()).isEmpty());
        visitAs(fan);
        assertThat(((HasEnabled) find("cheer")).isEnabled()).isTrue();
    }

    @Test
    void aHostWhoPlaysKeepsTheirWeaponsAndTheirRivalAndSeesNoThrowBeforeTheReveal() {
        startWith(2, true);
        visitAs(player);

        play(all.get(1), SCISSORS);

        eventually(() -> assertThat(text("room-counts")).contains("1 of 2 have thrown"));
        assertThat(text("rival")).isEqualTo("P2x");
        assertThat(find("pairs").getElement().getOuterHTML())
                .contains("data-thrown")
                .doesNotContain("scissors");
        click("rock");
        assertThat(find("revealing").getElement().getOuterHTML()).contains("rock-scissors");
    }

    @Test
    void aPhoneHasTheFinalsScoreBetweenItsNamesAndKeepsTheThrowsThatEndedIt() {
        startWith(2, false);
        Bracket.Pair pair = bracket().pairs().get(0);
        throwIn(pair, PAPER, ROCK);
        visitAs(of(pair.other()));
        assertThat(ownPair().select(".final-score > *").eachText())
                .containsExactly(name(pair.other()), "0–1", name(pair.one()));

        throwIn(pair, ROCK, SCISSORS);

        eventually(() -> assertThat(ownPair().select(".final-score > *").eachText())
                .containsExactly(name(pair.one()), "2–0", name(pair.other())));
        assertThat(ownPair().select(".exchange").attr("aria-label")).contains("Rock", "Scissors");

        members.remove(player, code, pair.one().number());
        eventually(() -> assertThat(pageText()).doesNotContain(name(pair.one())));
    }

    @Test
    void aRevealIsSkippedIfOneOfItsThrowersIsRemovedBeforeTheHostsPageReadsIt() {
        startWith(8, false);
        visitAs(player);
        List<Bracket.Pair> pairs = bracket().pairs();

        transactions.executeWithoutResult(both -> {
            pairs.forEach(pair -> throwIn(pair, PAPER, ROCK));
            members.remove(player, code, pairs.get(0).other().number());
        });

        eventually(() -> assertThat(hook("rounds")).isEqualTo("1"));
        assertThat(isShown("revealing")).isFalse();
        assertThat(find("pairs").getElement().getChildCount()).isEqualTo(2);
    }

    @Test
    void theEndHasAPodiumStandingsThatMentionTheLotOnceTeamsAnExportAndAPastGame() throws Exception {
        startWith(8, false);
        PlayerId late = seat("Late");
        while (board().phase() == Phase.PLAYING) {
            bracket().pairs().forEach(pair -> throwIn(pair, PAPER, ROCK));
        }
        games.dealTeams(player, code, board().moment(), 3);
        visitAs(player);

        assertThat(items("standings")).hasSize(8).noneMatch(line -> line.contains("lot"));
        assertThat(pageText()).containsOnlyOnce("by lot");
        assertThat(text("podium")).startsWith(text("chosen"));
        assertThat(text("team-list")).contains("Late");
        assertThat(exportFor(player)).hasSize(1 + 8 + 4 + 2 + 2);
        String champion = text("chosen");
        click("again");
        assertThat(text("past-games")).startsWith(champion + " won Knockout");
        assertThat(seenBy(late).own().orElseThrow().isIn()).isTrue();
    }

    @Test
    void inTheOtherGoalsThoseWhoAreOutSeeWhoIsLeftOnceFewAre() {
        code = create(player, classic(Goal.WINNER, ""), false);
        all = IntStream.rangeClosed(1, 14)
                .mapToObj(number -> seat("P" + number + "x"))
                .toList();
        start();
        visitAs(all.get(13));
        assertThat(isShown("still-in")).isFalse();

        all.forEach(who -> play(who, all.indexOf(who) < 2 ? PAPER : ROCK));

        eventually(() -> assertThat(items("still-in")).containsExactly("P1x", "P2x"));
    }

    @Test
    void aHostWhoOnlyHostsIsShownNoNameField() {
        code = create(player, classic(Goal.KNOCKOUT, ""), false);
        visitAs(player);

        assertThat(isShown("name")).isFalse();
        tap("join");
        assertThat(hook("players")).isEqualTo("1");
    }

    private static Elements ownPair() {
        return Jsoup.parse(find("room").getElement().getOuterHTML()).select(".own-pair");
    }

    private static List<String> cheering() {
        return Jsoup.parse(find("pairs").getElement().getOuterHTML())
                .select("[data-cheering]")
                .eachAttr("data-name");
    }

    private void throwIn(Bracket.Pair pair, Weapon one, Weapon other) {
        round(List.of(of(pair.one()), of(pair.other())), one, other);
    }

    private PlayerId of(Entrant entrant) {
        return all.get(entrant.number() - 1);
    }

    private static String name(Entrant entrant) {
        return "P" + entrant.number() + "x";
    }

    private Bracket bracket() {
        return Bracket.of(board()).orElseThrow();
    }
}
