package rpsls.duel;

import static java.util.stream.Collectors.toSet;
import static rpsls.rules.Seat.HOST;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;
import rpsls.match.MatchHistory;
import rpsls.match.MatchId;
import rpsls.match.StoredMatch;
import rpsls.match.StoredRound;
import rpsls.match.UntoldResults;
import rpsls.player.PlayerId;
import rpsls.player.Players;
import rpsls.rules.Seat;
import rpsls.rules.Status;
import rpsls.shell.LiveSnapshot;
import rpsls.shell.LiveSnapshot.Wait;

/** Reads duels, and leaves out what the viewer may not see. */
@Component
class DuelReader implements UntoldResults {

    private final DuelTable table;
    private final DuelLists lists;
    private final MatchHistory history;
    private final Players players;
    private final Presence presence;

    private final Clock clock;

    DuelReader(
            DuelTable table, DuelLists lists, MatchHistory history, Players players, Presence presence, Clock clock) {

        this.table = table;
        this.lists = lists;
        this.history = history;
        this.players = players;
        this.presence = presence;

        this.clock = clock;
    }

    /** What the toolbar needs of a player's duels. */
    record Waiting(int forYou, Wait awaits, Instant steadyUntil) implements LiveSnapshot {}

    /** What the Friends page lists, with the newest first under each heading. */
    record Lists(Map<Heading, List<DuelSnapshot>> duels, List<Friend> friends, Wait awaits, Instant steadyUntil)
            implements LiveSnapshot {}

    Optional<DuelSnapshot> read(MatchId id, PlayerId viewer) {
        return table.find(id).map(duel -> snapshot(duel, viewer));
    }

    /** The duel that a link leads to, which is the latest of its rematches. */
    Optional<DuelSnapshot> latest(MatchId id, PlayerId viewer) {

        return table.latest(id).map(duel -> snapshot(duel, viewer));
    }

    Lists lists(PlayerId player) {
        Instant now = clock.instant();
        List<ListedDuel> all = lists.of(player);
        Map<Heading, List<DuelSnapshot>> duels = new EnumMap<>(Heading.class);
        for (ListedDuel listed : all) {
            listed.heading(now)
                    .ifPresent(heading -> duels.computeIfAbsent(heading, first -> new ArrayList<>())
                            .add(snapshot(listed.duel(), player)));
        }
        Waiting waiting = waiting(player, all, now);
        return new Lists(duels, table.friendsOf(player, untold(all)), waiting.awaits, waiting.steadyUntil);
    }

    Waiting waiting(PlayerId player) {
        Instant now = clock.instant();
        return waiting(player, lists.of(player), now);
    }

    @Override
    public Set<MatchId> untoldTo(PlayerId player) {
        return untold(lists.of(player));
    }

    /** The challenges whose results are kept from their sender, who is to learn them by watching. */
    private static Set<MatchId> untold(List<ListedDuel> all) {
        return all.stream()
                .filter(ListedDuel::isUnwatchedChallenge)
                .map(listed -> listed.duel().id())
                .collect(toSet());
    }

    private Waiting waiting(PlayerId player, List<ListedDuel> all, Instant now) {
        List<Heading> headings =
                all.stream().flatMap(listed -> listed.heading(now).stream()).toList();
        boolean goesOn = headings.stream().anyMatch(heading -> heading != Heading.NEW_RESULT);
        return new Waiting(
                Collections.frequency(headings, Heading.YOUR_MOVE),
                goesOn ? Wait.FOR_A_MOVE : lists.hasFriends(player) ? Wait.FOR_NEWS : Wait.FOR_NOTHING,
                LiveSnapshot.soonest(
                        all.stream().flatMap(listed -> listed.duel().deadlines()), now));
    }

    private DuelSnapshot snapshot(Duel duel, PlayerId viewer) {
        Instant now = clock.instant();
        StoredMatch stored = duel.stored();
        Optional<Seat> seat = stored.seatOf(viewer);
        List<StoredRound> rounds = history.recentRounds(stored);
        boolean isLive = seat.isPresent() && stored.status() == Status.PLAYING && !duel.isChallenge();
        return new DuelSnapshot(
                (duel.isBeingMade() ? stored.withStatus(Status.PLAYING) : stored).snapshot(viewer, rounds),
                stage(duel, now),
                players.name(stored.host()),
                players.name(stored.guest()),
                duel.ahead()
                        .map(made ->
                                new DuelSnapshot.Challenge(made.size(), stored.sealsOf(HOST, rounds), duel.lapsed())),
                Stream.of(DuelAction.values())
                        .filter(action -> seat.isPresent() && duel.allows(action, seat.get(), now))
                        .collect(toSet()),
                seat.filter(own -> !duel.hasLocked(own))
                        .flatMap(own -> duel.claimableAt())
                        .map(time -> Duration.between(now, time))
                        .filter(left -> left.compareTo(Duel.COUNTDOWN) <= 0),
                isLive && presence.isThere(duel.id(), seat.orElseThrow().other()),
                duel.series(),
                duel.offeredRematch(now),
                duel.declinedBy(),
                seat.isPresent() && !duel.isUnfinished(now) && lists.hasYetToSeeEnding(viewer, duel.id()),
                duel.isUnfinished(now) || duel.mayBeFollowed() ? Wait.FOR_A_MOVE : Wait.FOR_NOTHING,
                LiveSnapshot.soonest(duel.deadlines(), now));
    }

    private static DuelSnapshot.Stage stage(Duel duel, Instant now) {
        if (duel.hasLapsedUnjoined(now)) {
            return DuelSnapshot.Stage.LAPSED;
        }
        return switch (duel.stored().status()) {
            case INVITING -> duel.isBeingMade() ? DuelSnapshot.Stage.BEING_MADE : DuelSnapshot.Stage.INVITING;
            case CANCELLED -> DuelSnapshot.Stage.CANCELLED;
            default -> DuelSnapshot.Stage.JOINED;
        };
    }
}
