package rpsls.replay;

import static rpsls.rules.Seat.GUEST;
import static rpsls.ui.Words.say;

import com.vaadin.flow.router.NavigationState;
import com.vaadin.flow.router.RouteParameters;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.springframework.stereotype.Component;
import rpsls.board.ReplayLabels;
import rpsls.board.ReplayPage;
import rpsls.board.ResultWords;
import rpsls.match.MatchHistory;
import rpsls.match.MatchId;
import rpsls.match.Matches;
import rpsls.match.Snapshot;
import rpsls.player.PlayerId;
import rpsls.shell.preview.LinkPreview;
import rpsls.shell.preview.Picture;
import rpsls.ui.Routes;

/** Finds the replay of a match, and says what its link shows in a chat app. */
@Component
class Replays implements LinkPreview.Source {
    private final Matches matches;
    private final MatchHistory history;
    private final List<ReplayLabels.Source> waysToPlay;

    Replays(Matches matches, MatchHistory history, List<ReplayLabels.Source> waysToPlay) {
        this.matches = matches;
        this.history = history;
        this.waysToPlay = waysToPlay;
    }

    /** A player sees it from their own side, and anyone else from the side that the link names. */
    Optional<Replay> find(RouteParameters route, String query, PlayerId viewer) {
        return matches.find(MatchId.in(Routes.idIn(route)))
                .filter(stored -> stored.rounds() > 0)
                .map(stored -> {
                    Snapshot end = stored.snapshot(viewer, history.recentRounds(stored));
                    boolean fromGuest = end.watching()
                            && stored.guest() != null
                            && query.toLowerCase(Locale.ROOT).contains(ReplayPage.GUESTS_SIDE);
                    return fromGuest ? end.watchedFrom(GUEST) : end;
                })
                .flatMap(end -> waysToPlay.stream()
                        .flatMap(way -> way.labels(end, viewer).stream())
                        .findFirst()
                        .map(labels -> new Replay(history, end, labels)));
    }

    @Override
    public Optional<LinkPreview> preview(NavigationState page, String query) {
        if (!ReplayPage.class.isAssignableFrom(page.getNavigationTarget())) {
            return Optional.empty();
        }
        return find(page.getRouteParameters(), query, PlayerId.NOBODY)
                .map(replay -> new LinkPreview(
                        replay.labels().headline(),
                        say(
                                "share.preview",
                                ResultWords.outcome(
                                        replay.end(), replay.labels().names())),
                        Picture.of(replay.end())));
    }
}
