package rpsls.board;

import static rpsls.ui.Components.linkButton;
import static rpsls.ui.Components.withId;
import static rpsls.ui.Words.say;

import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Span;
import java.util.function.Supplier;
import org.vaadin.lineawesome.LineAwesomeIcon;
import rpsls.match.Snapshot;
import rpsls.ui.CopyableText;
import rpsls.ui.Icon;
import rpsls.ui.LightButton;
import rpsls.ui.PublicAddress;
import rpsls.ui.TitledDialog;

/** The Replay and Share buttons of a finished match. */
public final class Sharing extends Div {
    private final Anchor replay = withId(linkButton("", ""), "replay");
    private Runnable share = () -> {};
    private final Supplier<PublicAddress> address;

    public Sharing(Supplier<PublicAddress> address) {
        this.address = address;
        addClassNames("others", "sharing");
        replay.add(new Icon(LineAwesomeIcon.PLAY_SOLID), new Span(say("action.replay")));
        add(replay, button(() -> share.run()));
    }

    /** Offers a match, if it is over and has a round to show. */
    public void show(Snapshot match, String opponent) {
        setVisible(match.status().isOver() && match.score().rounds() > 0 && !match.watching());
        if (isVisible()) {
            replay.setHref(ReplayPage.address(match));
            share = () -> openOwn(match, opponent, address.get());
        }
    }

    public static LightButton button(Runnable onClick) {
        return new LightButton("share", say("action.share"))
                .withIcon(LineAwesomeIcon.SHARE_ALT_SOLID)
                .onClick(onClick);
    }

    /** Offers the text with which a player passes their own match on. */
    public static void openOwn(Snapshot match, String opponent, PublicAddress address) {
        open(ResultWords.own(match, opponent), match, address);
    }

    public static void open(String firstLine, Snapshot match, PublicAddress address) {
        TitledDialog dialog = new TitledDialog(say("share.title"));
        dialog.add(new CopyableText(
                "summary",
                String.join(
                        "\n", "🖖 " + firstLine, ResultWords.marks(match), address.link(ReplayPage.address(match)))));
        dialog.open();
    }
}
