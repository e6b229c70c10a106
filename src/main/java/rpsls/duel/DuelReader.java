package rpsls.duel;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;
import static rpsls.rules.Seat.HOST;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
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
import rpsls.storage.Outages;

/** Reads duels, and leaves out what the viewer may not see. */
@Component
class DuelReader implements UntoldResults {

    private final DuelTable table;
    private final DuelLists lists;
    private final MatchHistory history;
    private final Players players;
    private final Presence presence;
    private final Outages outages;
    private final Clock clock;

    DuelReader(
            DuelTable table,
            DuelLists lists,
            MatchHistory history,
            Players players,
            Presence presence,
            Outages outages,
            Clock clock) {
        this.table = table;
        this.lists = lists;
        this.history = history;
        this.players = players;
        this.presence = presence;
        this.outages = outages;
        this.clock = clock;
    }

    /** What the toolbar needs of a player's duels. */
    record Waiting(int forYou, Wait awaits, Instant steadyUntil) implements LiveSnapshot {}

    Optional<DuelSnapshot> read(MatchId id, PlayerId viewer) {
        return table.find(id).map(duel -> snapshot(duel, viewer));
    }

    /** The duel that a link leads to, which is the latest of its rematches. */
    Optional<DuelSnapshot> latest(MatchId id, PlayerId viewer) {
        outages.record();
        return table.latest(id).map(duel -> snapshot(duel, viewer));
    }

    /** A player's list, with the newest first under each heading. */
    Map<Heading, List<DuelSnapshot>> list(PlayerId player) {
        Instant now = clock.instant();
        return listed(player, now).stream()
                .collect(groupingBy(
                        listed -> listed.heading(now).orElseThrow(),
                        Collectors.mapping(listed -> snapshot(listed.duel(), player), Collectors.toList())));
    }

    Waiting waiting(PlayerId player) {
        Instant now = clock.instant();
        List<ListedDuel> all = listed(player, now);
        List<Heading> headings =
                all.stream().flatMap(listed -> listed.heading(now).stream()).toList();
        return new Waiting(
                Collections.frequency(headings, Heading.YOUR_MOVE),
                headings.stream().anyMatch(heading -> heading != Heading.NEW_RESULT)
                        ? Wait.FOR_A_MOVE
                        : lists.hasFriends(player) ? Wait.FOR_NEWS : Wait.FOR_NOTHING,
                all.stream()
                        .map(listed -> listed.duel().steadyUntil(now))
                        .min(Comparator.naturalOrder())
                        .orElse(Instant.MAX));
    }

    /** The sender of a challenge is to learn how it went by watching it. */
    @Override
    public Set<MatchId> untoldTo(PlayerId player) {
        return lists.of(player).stream()
                .filter(ListedDuel::isUnwatchedChallenge)
                .map(listed -> listed.duel().id())
                .collect(toSet());
    }

    /** Those with nothing more to tell are dropped as they are met, which keeps the list short. */
    private List<ListedDuel> listed(PlayerId player, Instant now) {
        List<ListedDuel> heading = new ArrayList<>();
        for (ListedDuel listed : lists.of(player)) {
            if (listed.heading(now).isPresent()) {
                heading.add(listed);
            } else {
                lists.drop(player, listed.duel().id());
            }
        }
        return heading;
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
                duel.ahead().map(made -> new DuelSnapshot.Challenge(made.size(), stored.sealsOf(HOST, rounds))),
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
                seat.isPresent() && !duel.isUnfinished(now) && lists.hasYetToSeeEnding(viewer, duel.id()),
                duel.isUnfinished(now) || duel.mayBeFollowed() ? Wait.FOR_A_MOVE : Wait.FOR_NOTHING,
                duel.steadyUntil(now));
    }

    private static DuelSnapshot.Stage stage(Duel duel, Instant now) {
        if (duel.hasLapsed(now)) {
            return DuelSnapshot.Stage.LAPSED;
        }
        return switch (duel.stored().status()) {
            case INVITING -> duel.isBeingMade() ? DuelSnapshot.Stage.BEING_MADE : DuelSnapshot.Stage.INVITING;
            case CANCELLED -> DuelSnapshot.Stage.CANCELLED;
            default -> DuelSnapshot.Stage.JOINED;
        };
    }
}
