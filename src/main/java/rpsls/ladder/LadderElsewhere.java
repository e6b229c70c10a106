package rpsls.ladder;

import static rpsls.ui.Words.say;

import java.util.Optional;
import org.springframework.stereotype.Component;
import rpsls.board.GameWords;
import rpsls.board.ReplayLabels;
import rpsls.match.PastMatch;
import rpsls.match.PuzzleMode;
import rpsls.match.Snapshot;
import rpsls.player.PlayerId;
import rpsls.rules.Status;
import rpsls.shell.preview.LinkPreview;
import rpsls.shell.preview.Picture;
import rpsls.ui.Address;

/** What the ladder puts on other pages: its links' previews, a replay's labels, and a try's row in the history. */
@Component
class LadderElsewhere implements LinkPreview.Source, ReplayLabels.Source, PuzzleMode {
    private final LadderReader reader;

    LadderElsewhere(LadderReader reader) {
        this.reader = reader;
    }

    @Override
    public Optional<LinkPreview> preview(Address address) {
        return address.page() == LadderView.class || address.page() == RivalView.class
                ? Optional.of(new LinkPreview(say("ladder.preview"), say("ladder.about"), Picture.Motif.PUZZLE))
                : Optional.empty();
    }

    @Override
    public Optional<ReplayLabels> labels(Snapshot match, PlayerId viewer) {
        return reader.rivalIn(match.matchId())
                .map(rival -> new ReplayLabels(
                        say("opponent.ladder"),
                        title(rival),
                        RivalLooks.names(rival, match),
                        say("ladder.climb"),
                        LadderView.ROUTE,
                        Optional.empty()));
    }

    @Override
    public boolean owns(PastMatch match) {
        return match.mode().equals(RivalTry.MODE);
    }

    /** The try may have been deleted since its match was listed. */
    @Override
    public Summary summaryOf(PastMatch own) {
        return new Summary(
                reader.rivalIn(own.id()).map(LadderElsewhere::title).orElseGet(() -> say("opponent.ladder")),
                own.status() == Status.CRACKED ? say("five.cracked", own.score().rounds()) : say("five.not-cracked"),
                own.result()
                        .map(GameWords::name)
                        .orElseGet(() -> say(own.status().isOver() ? "stats.abandoned" : "stats.under-way")));
    }

    private static String title(Rival rival) {
        return say("ladder.rival", RivalLooks.name(rival));
    }
}
