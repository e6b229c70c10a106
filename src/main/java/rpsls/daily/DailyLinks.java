package rpsls.daily;

import static rpsls.rules.Seat.HOST;
import static rpsls.ui.Routes.urlOf;
import static rpsls.ui.Words.say;

import com.vaadin.flow.router.NavigationState;
import com.vaadin.flow.router.QueryParameters;
import java.util.Optional;
import org.springframework.stereotype.Component;
import rpsls.board.GameWords;
import rpsls.board.ReplayLabels;
import rpsls.match.Snapshot;
import rpsls.player.PlayerId;
import rpsls.shell.preview.LinkPreview;
import rpsls.shell.preview.Picture;

/** Says what a puzzle's link shows in a chat app, and what the page of someone's try does. Neither spoils anything. */
@Component
record DailyLinks(TryReader reader) implements LinkPreview.Source, ReplayLabels.Source {
    @Override
    public Optional<LinkPreview> preview(NavigationState page, String query) {
        if (page.getNavigationTarget() == CircleView.class) {
            return Optional.of(new LinkPreview(say("circle.preview.title"), say("circle.about"), Picture.Motif.PUZZLE));
        }
        if (page.getNavigationTarget() != DailyView.class) {
            return Optional.empty();
        }
        String title = PuzzleAddress.of(page.getRouteParameters(), QueryParameters.fromString(query))
                .beat()
                .flatMap(reader::result)
                .map(shared -> say(
                        "daily.preview.beat", GameWords.score(shared.score(), HOST), PuzzleWords.date(shared.day())))
                .orElseGet(() -> say("daily.preview.title"));
        return Optional.of(new LinkPreview(title, say("daily.preview"), Picture.Motif.PUZZLE));
    }

    @Override
    public Optional<ReplayLabels> labels(Snapshot match, PlayerId viewer) {
        String score = GameWords.score(match.score(), match.seat());
        return reader.find(match.matchId()).map(shown -> {
            boolean canBeBeaten = shown.isPlayedOut() && match.watching();
            return new ReplayLabels(
                    say("opponent.daily"),
                    say("daily.against", score, PuzzleWords.date(shown.day(), shown.late())),
                    PuzzleWords.names(match),
                    canBeBeaten ? say("beat.button", score) : say("daily.play"),
                    canBeBeaten ? PuzzleAddress.toBeat(shown.id()) : urlOf(DailyView.class),
                    reader.couldStillPlay(viewer, shown.day()) ? Optional.of(say("daily.withheld")) : Optional.empty());
        });
    }
}
