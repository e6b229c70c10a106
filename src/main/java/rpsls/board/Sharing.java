package rpsls.board;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static rpsls.ui.Components.linkButton;
import static rpsls.ui.Components.withId;
import static rpsls.ui.Routes.urlOf;
import static rpsls.ui.Words.say;

import com.vaadin.flow.component.button.Button;
import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Span;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.vaadin.lineawesome.LineAwesomeIcon;
import rpsls.match.Snapshot;
import rpsls.rules.Outcome;
import rpsls.ui.CopyableText;
import rpsls.ui.PublicAddress;
import rpsls.ui.TitledDialog;

/** The Replay and Share buttons of a finished match. */
public final class Sharing extends Div {

    private final Anchor replay = withId(linkButton("", ""), "replay");
    private final Supplier<PublicAddress> address;
    private @Nullable Supplier<String> summary;

    public Sharing(Supplier<PublicAddress> address) {
        this.address = address;
        addClassNames("others", "sharing");
        replay.add(LineAwesomeIcon.PLAY_SOLID.create(), new Span(say("action.replay")));
        Button share = withId(new Button(say("action.share"), LineAwesomeIcon.SHARE_ALT_SOLID.create()), "share");
        share.addClickListener(click -> {
            TitledDialog dialog = new TitledDialog(say("share.title"));
            dialog.add(new CopyableText("summary", requireNonNull(summary).get()));
            dialog.open();
        });
        add(replay, share);
    }

    /**
     * Offers a match, if it is over and has a round to show.
     *
     * @param sameOpponent the address at which a reader can take on the same opponent
     */
    public void show(Snapshot match, String opponent, String sameOpponent) {
        setVisible(match.status().isOver() && match.score().rounds() > 0 && !match.watching());
        if (isVisible()) {
            String replayPath = urlOf(ReplayPage.class, match.matchId());
            replay.setHref(replayPath);
            summary = () -> summary(
                    match,
                    opponent,
                    address.get().link(replayPath),
                    address.get().link(sameOpponent));
        }
    }

    private static String summary(Snapshot match, String opponent, String replayLink, String playLink) {
        String marks = match.recent().stream()
                .map(round -> switch (round.outcome(match.seat())) {
                    case WIN -> "✅";
                    case DRAW -> "➖";
                    case LOSS -> "❌";
                })
                .collect(joining());
        String result = match.result().map(Outcome::slug).orElse("unfinished");
        return String.join(
                "\n",
                "🖖 " + say("share." + result, GameWords.score(match.score(), match.seat()), opponent),
                match.score().rounds() > match.recent().size() ? "…" + marks : marks,
                say("share.replay", replayLink),
                say("share.play", playLink));
    }
}
