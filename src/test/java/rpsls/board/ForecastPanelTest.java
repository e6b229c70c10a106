package rpsls.board;

import static org.assertj.core.api.Assertions.assertThat;
import static rpsls.rules.Outcome.DRAW;
import static rpsls.rules.Outcome.LOSS;
import static rpsls.rules.Outcome.WIN;
import static rpsls.rules.Seat.HOST;

import com.vaadin.flow.dom.Element;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import rpsls.match.MatchId;
import rpsls.match.SealedNotes;
import rpsls.match.StoredRound;
import rpsls.opponent.Choice;
import rpsls.opponent.CreatureOfHabit;
import rpsls.opponent.Crowd;
import rpsls.opponent.Opponent;
import rpsls.opponent.OpponentKind;
import rpsls.opponent.habit.Habit;
import rpsls.rules.Outcome;
import rpsls.rules.Round;
import rpsls.rules.Seat;
import rpsls.rules.Variant;
import rpsls.rules.Weapon;
import rpsls.support.ViewTest;

/** Reads each sentence as a player would, and checks it against the bars and a plain list of the rounds. */
class ForecastPanelTest extends ViewTest {

    private static final String COUNT = "(?<hits>\\d+) of (?:your|the) last (?<occasions>\\d+)";
    private static final String EXPECTED = "It expected (?<favourite>\\w+): ";
    private static final String PLAYED = EXPECTED + "you played it in " + COUNT + " rounds";
    private static final String THROWS = EXPECTED + COUNT + " throws ";

    private final Random random = new Random(24);
    private final Map<String, BiConsumer<Matcher, Sight>> claims = new LinkedHashMap<>();
    private final Set<String> made = new HashSet<>();

    /**
     * What a player can see after a round.
     *
     * @param rounds all of theirs, up to the one on show
     * @param start the index of this match's first round
     */
    private record Sight(List<Round> rounds, int start, Map<Weapon, Integer> bars, List<List<Round>> newcomers) {

        int now() {
            return rounds.size() - 1;
        }

        Weapon yours(int round) {
            return rounds.get(round).host();
        }

        Weapon computers(int round) {
            return rounds.get(round).guest();
        }

        int tallest() {
            return Collections.max(bars.values());
        }
    }

    ForecastPanelTest() {
        claims.put("It had nothing to go on yet, so every weapon had the same chance", (said, sight) -> {
            assertThat(sight.now()).isZero();
            assertThat(sight.newcomers()).isEmpty();
            assertThat(sight.bars().values()).containsOnly(sight.tallest());
        });
        claims.put(
                "It was torn between (?<one>\\w+) and (?<other>\\w+)",
                (said, sight) -> assertThat(Stream.of(weapon(said, "one"), weapon(said, "other"))
                                .distinct()
                                .map(sight.bars()::get))
                        .containsExactly(sight.tallest(), sight.tallest()));
        claims.put(
                "It leaned to (?<favourite>\\w+), from your rounds so far and how people play",
                (said, sight) -> assertThat(sight.now()).isPositive());
        claims.put(
                "It leaned to (?<favourite>\\w+), going by what newcomers here threw in your place",
                ForecastPanelTest::newcomersThrewItMost);
        claims.put("It doubted (?<cue>\\w+): you repeated your weapon in " + COUNT + " rounds", (said, sight) -> {
            assertThat(weapon(said, "cue")).isEqualTo(sight.yours(sight.now() - 1));
            assertThat(sight.bars().get(weapon(said, "cue")))
                    .isLessThan(100 / sight.bars().size());
            recount(said, sight, 1, i -> true, i -> sight.yours(i) == sight.yours(i - 1));
        });

        claims.put(PLAYED, (said, sight) -> recountFavourite(said, sight, 0, i -> true));
        Map.of("win", WIN, "draw", DRAW, "loss", LOSS)
                .forEach((word, outcome) -> claims.put(
                        PLAYED + " after a " + word,
                        (said, sight) -> recountFavourite(
                                said, sight, 1, i -> sight.rounds().get(i - 1).outcome(HOST) == outcome)));
        claims.put(
                PLAYED + " after your (?<cue>\\w+)",
                (said, sight) -> recountFavourite(said, sight, 1, i -> sight.yours(i - 1) == weapon(said, "cue")));
        claims.put(
                PLAYED + " after the computer’s (?<cue>\\w+)",
                (said, sight) -> recountFavourite(said, sight, 1, i -> sight.computers(i - 1) == weapon(said, "cue")));
        claims.put(
                PLAYED + " after the same two throws of yours",
                (said, sight) -> recountFavourite(
                        said,
                        sight,
                        2,
                        i -> sight.yours(i - 1) == sight.yours(sight.now() - 1)
                                && sight.yours(i - 2) == sight.yours(sight.now() - 2)));

        relation(EXPECTED + "you repeated your weapon in " + COUNT + " rounds", DRAW, Round::host);
        relation(THROWS + "beat your own throw before", WIN, Round::host);
        relation(THROWS + "lose to your own throw before", LOSS, Round::host);
        relation(THROWS + "copied the computer’s throw before", DRAW, Round::guest);
        relation(THROWS + "beat the computer’s throw before", WIN, Round::guest);
        relation(THROWS + "lose to the computer’s throw before", LOSS, Round::guest);
    }

    @ParameterizedTest
    @EnumSource
    void everySentenceIsTrueOfWhatThePlayerCanSee(Variant variant) {
        List<List<Round>> everyone = new ArrayList<>();
        for (int player = 0; player < 150; player++) {
            // Small crowds tie, and large ones lead.
            List<List<Round>> newcomers =
                    List.copyOf(everyone.subList(0, Math.min(player, player % 2 == 0 ? player % 5 : player)));
            everyone.add(playMatches(variant, newcomers, player % 50 == 0 ? 40 : 4));
        }

        assertThat(made).containsExactlyInAnyOrderElementsOf(claims.keySet());
    }

    /** One player's matches against any of the opponents, with every sentence checked. */
    private List<Round> playMatches(Variant variant, List<List<Round>> newcomers, int matches) {
        Crowd crowd = new Crowd(variant);
        newcomers.forEach(crowd::learn);
        Function<List<Round>, Weapon> player = somePlayer(variant);
        List<Round> rounds = new ArrayList<>();
        for (int match = 0; match < matches; match++) {
            OpponentKind kind = random.nextBoolean()
                    ? OpponentKind.MIND_READER
                    : random.nextBoolean() ? OpponentKind.RANDOM : OpponentKind.HABIT;
            int start = rounds.size();
            Opponent opponent = kind.restore(
                    variant, random, crowd, null, rounds.subList(Math.max(0, start - OpponentKind.MEMORY), start));
            for (int number = 1, length = random.nextInt(1, 25); number <= length; number++) {
                Choice choice = opponent.choose();
                Round round = new Round(player.apply(rounds), choice.weapon());
                opponent.observe(round);
                rounds.add(round);
                if (kind == OpponentKind.MIND_READER) {
                    SealedNotes notes =
                            new SealedNotes("salt", choice.forecast().expected(), choice.forecast());
                    ForecastPanel panel = new ForecastPanel("forecast");
                    panel.show(new StoredRound(new MatchId("match"), number, Instant.EPOCH, round, notes), variant);
                    Element words = panel.getElement().getChild(1);
                    Sight sight = new Sight(rounds, start, bars(panel), newcomers);
                    check(visibleText(words.getChild(1)), sight);
                    checkLine(visibleText(words.getChild(0)), visibleText(words.getChild(1)), sight);
                }
            }
        }
        return rounds;
    }

    /** Someone who now and then, or nearly always, follows a habit or only avoids their last weapon. */
    private Function<List<Round>, Weapon> somePlayer(Variant variant) {
        Habit habit = CreatureOfHabit.HABITS.get(random.nextInt(CreatureOfHabit.HABITS.size()));
        boolean avoids = random.nextInt(5) == 0;
        double faithful = Math.sqrt(random.nextDouble());
        return rounds -> {
            if (rounds.isEmpty() || random.nextDouble() > faithful) {
                return variant.at(random.nextInt(variant.size()));
            }
            Round last = rounds.get(rounds.size() - 1);
            return avoids
                    ? variant.at(last.host().position() + random.nextInt(1, variant.size()))
                    : habit.after(List.of(last.seenFrom(Seat.GUEST)), variant).orElseThrow();
        };
    }

    private static Map<Weapon, Integer> bars(ForecastPanel panel) {
        Map<Weapon, Integer> bars = new LinkedHashMap<>();
        panel.getElement()
                .getChild(0)
                .getChildren()
                .map(bar -> visibleText(bar).split("[\n%]"))
                .forEach(words -> bars.put(weapon(words[0]), Integer.valueOf(words[1])));
        return bars;
    }

    private void check(String sentence, Sight sight) {
        String ending = "\\.(?<earlier> \\(With earlier " + sight.bars().size() + "-weapon solo matches\\.\\))?";
        for (String claim : claims.keySet()) {
            Matcher said = Pattern.compile(claim + ending).matcher(sentence);
            if (said.matches()) {
                made.add(claim);
                assertThat(sight).as(sentence).satisfies(it -> {
                    claims.get(claim).accept(said, it);
                    if (claim.contains("<favourite>")) {
                        assertThat(it.bars().keySet())
                                .filteredOn(weapon -> it.bars().get(weapon) == it.tallest())
                                .containsExactly(weapon(said, "favourite"));
                    }
                });
                return;
            }
        }
        throw new AssertionError("Nothing checks this sentence: " + sentence);
    }

    /** The short line must agree with the bars, the throw, and the reason behind it, which has been recounted. */
    private static void checkLine(String line, String reason, Sight sight) {
        List<String> tallest = sight.bars().keySet().stream()
                .filter(weapon -> sight.bars().get(weapon) == sight.tallest())
                .map(GameWords::name)
                .toList();
        String thrown = GameWords.name(sight.yours(sight.now()));
        Matcher count = Pattern.compile(EXPECTED + "(?<what>.*?)" + COUNT + " (?<when>[^.]*)")
                .matcher(reason);
        if (reason.startsWith("It had nothing")) {
            assertThat(line).isEqualTo("I don’t know you yet.");
        } else if (tallest.size() > 1) {
            assertThat(line.split(" or |\\? I was torn\\."))
                    .hasSize(2)
                    .doesNotHaveDuplicates()
                    .isSubsetOf(tallest);
        } else if (!tallest.contains(thrown)) {
            assertThat(line).isEqualTo("Huh. I expected " + tallest.get(0) + ".");
        } else if (count.lookingAt()) {
            assertThat(line).isEqualTo("Knew it. You like " + liking(count, thrown) + ".");
            assertThat(Integer.parseInt(count.group("hits")) * sight.bars().size())
                    .as(reason)
                    .isGreaterThan(Integer.parseInt(count.group("occasions")));
        } else {
            assertThat(line).isEqualTo("Called it! I had a hunch: " + thrown + ".");
        }
    }

    private static String liking(Matcher count, String thrown) {
        String when = count.group("when");
        return switch (when) {
            case "rounds" -> count.group("what").contains("repeated") ? "to repeat yourself" : thrown;
            case "rounds after the same two throws of yours" -> thrown + " after those two";
            case "throws beat your own throw before" -> "to beat your own last throw";
            case "throws lose to your own throw before" -> "what your last throw beats";
            case "throws copied the computer’s throw before" -> "to copy me";
            case "throws beat the computer’s throw before" -> "to beat my last throw";
            case "throws lose to the computer’s throw before" -> "what my last throw beats";
            default -> thrown + when.replace("rounds", "").replace("the computer’s", "my");
        };
    }

    private void relation(String claim, Outcome relation, Function<Round, Weapon> side) {
        claims.put(claim, (said, sight) -> {
            assertThat(weapon(said, "favourite")
                            .against(side.apply(sight.rounds().get(sight.now() - 1))))
                    .isEqualTo(relation);
            recount(
                    said,
                    sight,
                    1,
                    i -> true,
                    i -> sight.yours(i).against(side.apply(sight.rounds().get(i - 1))) == relation);
        });
    }

    private static void recountFavourite(Matcher said, Sight sight, int lookBack, IntPredicate occasion) {
        recount(said, sight, lookBack, occasion, i -> sight.yours(i) == weapon(said, "favourite"));
    }

    /** @param lookBack how many rounds before it a round needs in order to be judged */
    private static void recount(Matcher said, Sight sight, int lookBack, IntPredicate occasion, IntPredicate hit) {
        int occasions = Integer.parseInt(said.group("occasions"));
        List<Integer> latest = IntStream.iterate(sight.now(), i -> i >= lookBack, i -> i - 1)
                .filter(occasion)
                .limit(occasions)
                .boxed()
                .toList();

        assertThat(latest).hasSize(occasions).startsWith(sight.now());
        assertThat(latest).filteredOn(hit::test).hasSize(Integer.parseInt(said.group("hits")));
        assertThat(said.group("earlier") != null).isEqualTo(Collections.min(latest) - lookBack < sight.start());
    }

    /** In the player's place: as a first throw, or after the same round. */
    private static void newcomersThrewItMost(Matcher said, Sight sight) {
        int now = sight.now();
        List<Weapon> thrown = sight.newcomers().stream()
                .flatMap(rounds -> IntStream.range(0, Math.min(Crowd.ROUNDS, rounds.size()))
                        .filter(i -> now == 0
                                ? i == 0
                                : i > 0
                                        && rounds.get(i - 1)
                                                .equals(sight.rounds().get(now - 1)))
                        .mapToObj(i -> rounds.get(i).host()))
                .toList();
        int most = Collections.frequency(thrown, weapon(said, "favourite"));

        assertThat(now).isLessThan(7);
        assertThat(sight.bars().keySet())
                .filteredOn(weapon -> Collections.frequency(thrown, weapon) >= most)
                .containsExactly(weapon(said, "favourite"));
    }

    private static Weapon weapon(Matcher said, String group) {
        return weapon(said.group(group));
    }

    private static Weapon weapon(String name) {
        return Weapon.valueOf(name.toUpperCase(Locale.ROOT));
    }
}
