package rpsls.daily;

import static rpsls.ui.Routes.urlOf;
import static rpsls.ui.Words.say;

import com.vaadin.flow.router.NavigationState;
import java.util.Optional;
import org.springframework.stereotype.Component;
import rpsls.board.GameWords;
import rpsls.board.ReplayLabels;
import rpsls.match.Snapshot;
import rpsls.player.PlayerId;
import rpsls.shell.preview.LinkPreview;
import rpsls.shell.preview.Picture;

/** Says what the puzzle's link shows in a chat app, and what the page of someone's try does. */
@Component
record DailyLinks(TryReader reader) implements LinkPreview.Source, ReplayLabels.Source {
    @Override
    public Optional<LinkPreview> preview(NavigationState page, String query) {
        return page.getNavigationTarget() == DailyView.class
                ? Optional.of(new LinkPreview(say("daily.preview.title"), say("daily.preview"), Picture.Motif.PUZZLE))
                : Optional.empty();
    }

    @Override
    public Optional<ReplayLabels> labels(Snapshot match, PlayerId viewer) {
        return reader.dayOf(match.matchId())
                .map(day -> new ReplayLabels(
                        say("opponent.daily"),
                        say("daily.against", GameWords.score(match.score(), match.seat()), PuzzleWords.date(day)),
                        PuzzleWords.names(match),
                        say("daily.play"),
                        urlOf(DailyView.class),
                        reader.couldStillPlay(viewer, day) ? Optional.of(say("daily.withheld")) : Optional.empty()));
    }
}
