package rpsls.daily;

import static rpsls.rules.Seat.HOST;
import static rpsls.ui.Words.say;

import java.util.Optional;
import org.springframework.stereotype.Component;
import rpsls.board.GameWords;
import rpsls.board.ReplayLabels;
import rpsls.board.SideNames;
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
                .map(sent ->
                        say("daily.preview.beat", GameWords.score(sent.score(), HOST), PuzzleWords.date(sent.day())))
                .orElseGet(() -> say("daily.preview.title"));
        return Optional.of(new LinkPreview(title, say("daily.preview"), Picture.Motif.PUZZLE));
    }

    @Override
    public Optional<ReplayLabels> labels(Snapshot match, PlayerId viewer) {
        String score = GameWords.score(match);
        return reader.find(match.matchId()).map(shown -> {
            String date = PuzzleWords.date(shown.day(), shown.late());
            boolean canBeBeaten = shown.isPlayedOut() && match.watching();
            return new ReplayLabels(
                    say("opponent.daily"),
                    say("daily.against", score, shown.dropped() ? say("daily.dropped", date) : date),
                    SideNames.against(say("daily.creature"), match),
                    canBeBeaten ? say("beat.button", score) : say("daily.play"),
                    canBeBeaten ? PuzzleAddress.toBeat(shown.id()) : PuzzleAddress.ROUTE,
                    reader.couldStillPlay(viewer, shown.day()) ? Optional.of(say("daily.withheld")) : Optional.empty());
        });
    }
}
