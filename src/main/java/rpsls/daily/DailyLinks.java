package rpsls.daily;

import static rpsls.ui.Words.say;

import java.util.Optional;
import org.springframework.stereotype.Component;
import rpsls.board.ReplayLabels;
import rpsls.match.Snapshot;
import rpsls.player.PlayerId;
import rpsls.shell.preview.LinkPreview;
import rpsls.shell.preview.Picture;
import rpsls.ui.Address;

/** What the puzzle puts on other pages: its links' previews, and a replay's labels. */
@Component
class DailyLinks implements LinkPreview.Source, ReplayLabels.Source {

    private final TryReader reader;

    DailyLinks(TryReader reader) {
        this.reader = reader;
    }

    @Override
    public Optional<LinkPreview> preview(Address address) {
        if (address.page() != DailyView.class) {
            return Optional.empty();
        }
        String title = PuzzleAddress.in(address)
                .beat()
                .flatMap(reader::result)
                .map(sent -> headline(sent, PuzzleWords.date(sent.day())))
                .orElseGet(() -> say("daily.preview.title"));
        return Optional.of(new LinkPreview(title, say("daily.preview"), Picture.Motif.PUZZLE));
    }

    @Override
    public Optional<ReplayLabels> labels(Snapshot match, PlayerId viewer) {

        return reader.find(match.matchId()).map(shown -> {
            String date = PuzzleWords.date(shown.day(), shown.late());
            boolean canBeBeaten =
                    shown.result().filter(PuzzleResult::isFiveInARow).isPresent() && match.watching();
            return new ReplayLabels(
                    say("opponent.daily"),
                    headline(shown, shown.dropped() ? say("daily.dropped", date) : date),
                    PuzzleWords.names(match),
                    say(canBeBeaten ? "daily.take-on" : "daily.play"),
                    canBeBeaten ? PuzzleAddress.toBeat(shown.id()) : PuzzleAddress.ROUTE,
                    reader.couldStillPlay(viewer, shown.day()) ? Optional.of(say("daily.withheld")) : Optional.empty());
        });
    }

    private static String headline(Try shown, String date) {
        return say(
                "daily.headline",
                date,
                shown.result().map(PuzzleWords::result).orElseGet(() -> say("daily.unfinished")));
    }
}
