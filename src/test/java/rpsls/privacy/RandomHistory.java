package rpsls.privacy;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.UUID;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.springframework.beans.factory.annotation.Autowired;
import rpsls.daily.DailyDriver;
import rpsls.daily.circle.CircleDriver;
import rpsls.devices.DevicesDriver;
import rpsls.duel.DuelDriver;
import rpsls.ladder.LadderDriver;
import rpsls.match.MatchId;
import rpsls.opponent.OpponentKind;
import rpsls.player.ColorScheme;
import rpsls.player.Name;
import rpsls.player.PlayerId;
import rpsls.player.Players;
import rpsls.room.RoomDriver;
import rpsls.rules.Format;
import rpsls.rules.Variant;
import rpsls.rules.Weapon;
import rpsls.solo.SoloDriver;
import rpsls.support.TestClock;

/** Makes up what two players and a friend of theirs have done, in every way to play. Often the two do just the same. */
class RandomHistory {
    @Autowired
    private Players players;

    @Autowired
    private SoloDriver solo;

    @Autowired
    private DailyDriver daily;

    @Autowired
    private LadderDriver ladder;

    @Autowired
    private CircleDriver circles;

    @Autowired
    private DuelDriver duels;

    @Autowired
    private RoomDriver rooms;

    @Autowired
    private DevicesDriver devices;

    @Autowired
    private TestClock clock;

    private final Map<PlayerId, List<String>> typed = new HashMap<>();
    private final Set<String> pages = new LinkedHashSet<>();
    private List<PlayerId> everyone;

    void play(Random random, PlayerId one, PlayerId other, PlayerId friend) {
        everyone = List.of(one, other, friend);
        everyone.forEach(player -> rename(player, random));
        List<BiConsumer<PlayerId, Random>> deeds = List.of(
                this::rename,
                this::playAlone,
                this::playPuzzle,
                this::playPuzzle,
                this::playLadder,
                this::duel,
                this::challenge,
                this::room,
                this::circle,
                this::linkBrowser);
        for (int step = 0; step < 7; step++) {
            BiConsumer<PlayerId, Random> deed = pick(deeds, random);
            long details = random.nextLong();
            pick(
                            List.of(
                                    List.of(one),
                                    List.of(other),
                                    List.of(friend),
                                    List.of(one, other),
                                    List.of(other, one)),
                            random)
                    .forEach(player -> deed.accept(player, new Random(details)));
            clock.advance(Duration.ofMinutes(random.nextInt(8) == 0 ? 24 * 60 : 1));
        }
    }

    /** The names and questions that a player has typed. No two are alike. */
    List<String> typedBy(PlayerId player) {
        return typed.get(player);
    }

    /** The addresses of the matches and rooms that were made. */
    Set<String> pages() {
        return pages;
    }

    private void rename(PlayerId player, Random random) {
        players.setName(player, Name.of(type(player)));
        players.setColorScheme(player, pick(List.of(ColorScheme.values()), random));
    }

    private void playAlone(PlayerId player, Random random) {
        MatchId id = solo.start(
                player,
                pick(List.of(OpponentKind.RANDOM, OpponentKind.MIND_READER), random),
                Format.TEN_ROUNDS,
                Variant.LIZARD_SPOCK);
        IntStream.rangeClosed(1, pick(List.of(0, 1, 3, 10), random))
                .forEach(round -> solo.play(player, id, round, weapon(random)));
        pages.add("matches/" + id);
    }

    private void playPuzzle(PlayerId player, Random random) {
        MatchId id = daily.play(player, pick(List.of(0, 1, 1, 20, 20), random));
        pages.addAll(List.of("matches/" + id, "daily?beat=" + id));
        if (random.nextInt(3) == 0) {
            pages.add(daily.beginLate(player));
        }
    }

    private void playLadder(PlayerId player, Random random) {
        pages.add("matches/" + ladder.play(player, 1, pick(List.of("", "L", "WWWWW", "WWWWW"), random)));
        pages.addAll(List.of("ladder", "ladder/1"));
    }

    private void circle(PlayerId maker, Random random) {
        pages.add(circles.create(
                maker,
                type(maker),
                everyone.stream().filter(player -> random.nextInt(4) > 0).toList()));
    }

    private void duel(PlayerId host, Random random) {
        PlayerId guest = someoneBut(host, random);
        MatchId id = duels.invite(host);
        pages.addAll(List.of("duel/" + id, "matches/" + id));
        if (random.nextInt(5) == 0) {
            return;
        }
        duels.join(guest, id);
        for (int move = 0, moves = random.nextInt(6); move < moves; move++) {
            duels.play(move % 2 == 0 ? host : guest, id, move / 2 + 1, weapon(random));
        }
        if (random.nextBoolean()) {
            duels.resign(random.nextBoolean() ? host : guest, id);
            clock.advance(Duration.ofMinutes(1));
            Stream.of(host, guest).limit(random.nextInt(3)).forEach(player -> duels.rematch(player, id));
        }
    }

    private void challenge(PlayerId host, Random random) {
        int made = pick(List.of(2, 5, 5, 5), random);
        MatchId id = duels.challenge(
                host, Stream.generate(() -> weapon(random)).limit(made).toArray(Weapon[]::new));
        pages.add("duel/" + id);
        if (made == 5 && random.nextInt(4) > 0) {
            PlayerId guest = someoneBut(host, random);
            duels.join(guest, id);
            IntStream.rangeClosed(1, pick(List.of(0, 2, 5), random))
                    .forEach(round -> duels.play(guest, id, round, weapon(random)));
        }
    }

    private void room(PlayerId host, Random random) {
        String code = rooms.create(host, type(host), random.nextBoolean());
        pages.add("room/" + code);
        everyone.stream().filter(player -> random.nextInt(5) > 0).forEach(player -> rooms.join(player, code));
        if (random.nextInt(4) > 0) {
            rooms.start(host, code);
            IntStream.range(0, random.nextInt(8))
                    .forEach(move -> rooms.play(everyone.get(move % 3), code, weapon(random)));
            rooms.join(someoneBut(host, random), code);
        }
        if (random.nextInt(3) == 0) {
            rooms.remove(host, code, 1 + random.nextInt(3));
        }
        if (random.nextInt(3) == 0) {
            rooms.askAgain(host, code, type(host));
        }
        if (random.nextInt(3) == 0) {
            clock.advance(Duration.ofMinutes(2));
            PlayerId next = someoneBut(host, random);
            rooms.takeOver(next, code);
            if (random.nextBoolean()) {
                rooms.askAgain(next, code, type(next));
            }
        }
    }

    private void linkBrowser(PlayerId player, Random random) {
        if (random.nextBoolean()) {
            devices.link(player, new PlayerId(UUID.randomUUID().toString()));
        }
        devices.makeLink(player);
    }

    private String type(PlayerId player) {
        String text = "typed" + UUID.randomUUID().toString().substring(0, 13);
        typed.computeIfAbsent(player, first -> new ArrayList<>()).add(text);
        return text;
    }

    private PlayerId someoneBut(PlayerId player, Random random) {
        return pick(everyone.stream().filter(other -> !other.equals(player)).toList(), random);
    }

    private static Weapon weapon(Random random) {
        return pick(List.of(Weapon.values()), random);
    }

    private static <T> T pick(List<T> options, Random random) {
        return options.get(random.nextInt(options.size()));
    }
}
