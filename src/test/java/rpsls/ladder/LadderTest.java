package rpsls.ladder;

import static org.assertj.core.api.Assertions.assertThat;
import static org.springframework.test.web.servlet.request.MockMvcRequestBuilders.get;

import com.vaadin.flow.component.UI;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jsoup.Jsoup;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.beans.factory.annotation.Autowired;
import rpsls.board.GameWords;
import rpsls.board.HabitWords;
import rpsls.devices.DevicesDriver;
import rpsls.match.MatchId;
import rpsls.match.tells.LatestRounds;
import rpsls.opponent.habit.HabitKind;
import rpsls.opponent.habit.SecretHabit;
import rpsls.rules.Refusal;
import rpsls.rules.Weapon;
import rpsls.support.HistoryTest;
import rpsls.text.Languages;
import rpsls.ui.Words;

class LadderTest extends HistoryTest {
    private static final String MISS = "WWWWLWWWWLWWWWLD";

    @Autowired
    LadderDriver driver;

    @Autowired
    Ladder ladder;

    @Autowired
    LadderTable table;

    @Autowired
    DevicesDriver devices;

    @Autowired
    Languages languages;

    @Test
    void aNewcomerSeesTwelveRivalsOfWhichTheFirstIsOpenAndNext() {
        open("ladder");

        assertThat(ofEachRival("data-open")).hasSize(12).startsWith("true").containsOnlyOnce("true");
        assertThat(ofEachRival("data-stars")).containsOnly("0");
        assertThat(text("next-rival")).isEqualTo("Play Hippo");
    }

    @Test
    void crackingARivalTellsItsHabitEarnsStarsAndOpensTheNext() {
        open("ladder/1");
        Weapon its = secretOf(Rival.HIPPO).opening();
        String winning = SecretHabit.VARIANT.at(its.position() + 1).slug();
        click(winning);
        assertThat(hook("run")).isEqualTo("1");
        click(its.slug());
        assertThat(hook("run")).isEqualTo("0");
        IntStream.range(0, 4).forEach(win -> click(winning));
        assertThat(hook("cracked")).isNull();
        assertThat(isShown("habit")).isFalse();

        click(winning);

        assertThat(hook("cracked")).isEqualTo("7");
        assertThat(text("result")).startsWith("Cracked in 7");
        assertThat(text("habit")).isEqualTo("It always picks " + GameWords.name(its) + ".");
        assertThat(text("next-rival")).isEqualTo("Next: Frog");
        assertThat(isShown("hint")).isFalse();
        open("ladder");
        assertThat(ofEachRival("data-stars")).startsWith("3", "0");
        assertThat(ofEachRival("data-open")).startsWith("true", "true", "false");
    }

    @Test
    void aMissIsALossWhateverTheBadgesSayAndCanBeTriedAgain() {
        MatchId missed = driver.play(player, 1, MISS);
        open("ladder/1");
        assertThat(hook("result")).isEqualTo("loss");
        assertThat(text("your-score")).isEqualTo("12");
        assertThat(isShown("habit")).isTrue();
        assertThat(isShown("next-rival")).isFalse();

        click("play-again");

        assertThat(matchOnShow()).isNotEqualTo(missed);
        assertThat(hook("run")).isEqualTo("0");
        assertThat(isShown("habit")).isFalse();
        assertThat(table.climbOf(player).isOpen(Rival.FROG)).isFalse();
    }

    @Test
    void theLastRoundIsNoMatchPoint() {
        driver.play(player, 1, "L".repeat(15) + "WWWW");
        open("ladder/1");

        assertThat(hook("match-point")).isNull();
        assertThat(pageText()).contains("20 of 20");
    }

    @Test
    void theHabitIsToldOverTheRoundsThatShowIt() {
        driver.climb(player, 7);
        open("ladder/7");

        assertThat(text("habit")).isEqualTo("It picks what you threw two rounds ago.");
        assertThat(Jsoup.parse(find("history").getElement().getProperty("innerHTML"))
                        .select("li"))
                .extracting(round -> round.hasAttr("data-shows"))
                .containsExactly(false, false, true, true, true);
    }

    @Test
    void eachPartOfATwoPartHabitIsMarkedInTheSentenceAndInItsRounds() {
        driver.climb(player, 8);
        open("ladder/8");

        assertThat(Jsoup.parse(find("habit").getElement().getProperty("innerHTML"))
                        .select("[data-part=2]")
                        .text())
                .isEqualTo("a copy of your last throw");
        assertThat(Jsoup.parse(find("history").getElement().getProperty("innerHTML"))
                        .select("li")
                        .eachAttr("data-part"))
                .containsExactly("1", "2", "1", "2", "1");
    }

    @Test
    void theListLeadsToANewTryInPlaceOfAnEndingButNeverOfAnOpenOne() {
        MatchId missed = driver.play(player, 1, MISS);
        open(RivalView.addressToPlay(Rival.HIPPO, table.climbOf(player)));
        click("rock");
        MatchId begun = matchOnShow();
        assertThat(begun).isNotEqualTo(missed);

        openSessionOf(player);
        open(RivalView.addressToPlay(Rival.HIPPO, table.climbOf(player)));

        assertThat(matchOnShow()).isEqualTo(begun);
        assertThat(hook("rounds")).isEqualTo("1");
    }

    @Test
    void aHintStaysForItsTryAndLeavesOneStarAndTheBestTryStands() {
        open("ladder/1");
        click("hint");
        openSessionOf(player);
        open("ladder/1");
        assertThat(text("voice")).startsWith("I always throw the same");

        driver.play(player, 1, "WWWWW");
        assertThat(table.climbOf(player).stars()).isEqualTo(1);
        driver.play(player, 1, "LLLLLLWWWWW");
        assertThat(table.climbOf(player).stars()).isEqualTo(2);
        driver.play(player, 1, "L".repeat(15) + "WWWWW");
        driver.play(player, 1, MISS);
        assertThat(table.climbOf(player).stars()).isEqualTo(2);
    }

    @Test
    void aHintThatComesTooLateOrFromSomeoneElseCostsNothing() {
        MatchId id = driver.play(player, 1, "WWWW");
        assertThat(ladder.takeHint(friend, id)).contains(Refusal.NOT_SEATED);
        driver.play(player, 1, "W");

        assertThat(ladder.takeHint(player, id)).contains(Refusal.NOT_PLAYING);
        assertThat(table.climbOf(player).stars()).isEqualTo(3);
    }

    @ParameterizedTest
    @CsvSource({
        "3, Cat is further up",
        "12, Dragon is further up",
        "0, no such rival",
        "13, no such rival",
        "cat, no such rival"
    })
    void aRivalThatIsNotOpenSaysSoAndLeadsToTheOneThatIs(String number, String why) {
        driver.climb(player, 1);

        open("ladder/" + number);

        assertThat(pageText()).contains(why);
        assertThat(isShown("board")).isFalse();
        assertThat(text("next-rival")).isEqualTo("Play Frog");
    }

    @Test
    void twoTabsThatArriveAtOnceShareOneTry() throws Exception {
        Callable<Boolean> arrive = () -> {
            ladder.start(player, Rival.HIPPO);
            return true;
        };

        race(List.of(arrive, arrive, arrive));

        assertThat(table.openTries(player, player)).hasSize(1);
    }

    @Test
    void crackingTheDragonCanBeSharedThenAndLater() {
        driver.climb(player, 12);

        for (String page : List.of("ladder/12", "ladder")) {
            open(page);
            assertThat(shared("share"))
                    .contains("I cracked the Dragon", "36 of 36")
                    .endsWith("/ladder");
            assertThat(isShown("next-rival")).isFalse();
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void linkingKeepsTheBetterResultAndTheFurtherOfTwoOpenTries(boolean byRecoveryLink) {
        driver.play(player, 1, "LLLLLLWWWWW");
        driver.play(player, 2, "WWWWW");
        driver.play(player, 3, "W");
        driver.play(friend, 1, "WWWWW");
        driver.play(friend, 2, "LLLLLLWWWWW");
        MatchId further = driver.play(friend, 3, "WL");

        if (byRecoveryLink) {
            devices.recover(player, friend);
        } else {
            devices.link(player, friend);
        }

        open("ladder");
        assertThat(ofEachRival("data-stars")).startsWith("3", "3", "0");
        open("ladder/3");
        assertThat(matchOnShow()).isEqualTo(further);
        assertThat(table.openTries(player, friend)).hasSize(1);
    }

    @Test
    void forgetMeTakesTheClimbWithIt() throws Exception {
        MatchId id = driver.play(player, 1, "WWWWW");

        forgetMe(player);

        assertThat(exists("ladder_tries", "match_id", id.text())).isFalse();
    }

    @Test
    void aCrackIsAWinInTheHistoryAndItsReplayAndIsExportedAsLadder() throws Exception {
        MatchId id = driver.play(player, 1, "LLLLLLLWWWWW");

        open("stats");
        assertThat(text("past-matches")).contains("Hippo", "Cracked in 12", "Win");
        assertThat(request(player, get("/stats/export"))
                        .getContentAsString()
                        .lines()
                        .skip(1))
                .hasSize(12)
                .allMatch(row -> row.contains(",ladder," + id));
        openSessionOf(friend);
        open("matches/" + id);
        assertThat(text("result-card")).contains("Hippo", "Cracked in 12");
    }

    @Test
    void itsRoundsTeachNeitherTheMindReaderNorTheTells(@Autowired LatestRounds latest) {
        driver.play(player, 1, MISS);

        assertThat(latest.played(latest.matchesOf(player, Set.of())).values()).allMatch(List::isEmpty);
        open("?opponent=mind-reader");
        click("rock");
        assertThat(jdbc.sql("select forecast from rounds where match_id = ?")
                        .param(hook("match"))
                        .query(String.class)
                        .single())
                .matches("(NOTHING|CROWD) .*");
    }

    @Test
    void inEveryLanguageEachRivalHasItsOwnVoiceAndEachHabitASentence() {
        for (Locale language : languages.all()) {
            UI.getCurrent().setLocale(language);
            assertThat(Rival.ALL.stream()
                            .flatMap(rival -> Stream.of("", ".greeting", ".hint", ".cracked", ".not-cracked")
                                    .map(line -> Words.say("rival." + rival.slug() + line))))
                    .doesNotHaveDuplicates()
                    .noneMatch(text -> text.startsWith("rival."));
            assertThat(Stream.of(HabitKind.values())
                            .flatMap(kind -> kind.habits().stream())
                            .map(HabitWords::sentence))
                    .allMatch(sentence -> sentence.matches("[^{}.。]+[.。]"));
        }
    }

    private SecretHabit secretOf(Rival rival) {
        return table.latest(player, rival).orElseThrow().secret();
    }

    private static List<String> ofEachRival(String attribute) {
        return find("ladder")
                .getElement()
                .getChildren()
                .map(rival -> rival.getAttribute(attribute))
                .toList();
    }
}
