package rpsls.board;

import static rpsls.ui.Components.linkButton;
import static rpsls.ui.Components.styled;
import static rpsls.ui.Components.withId;
import static rpsls.ui.Words.say;

import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Span;
import org.vaadin.lineawesome.LineAwesomeIcon;
import rpsls.match.Snapshot;
import rpsls.ui.Icon;
import rpsls.ui.LightButton;
import rpsls.ui.PublicAddress;
import rpsls.ui.ShareButton;

/** The Replay and Share buttons of a match. */
public final class Sharing {
    private Sharing() {}

    /** The Replay and Share buttons for a player whose match is over. They are hidden unless it has a round to show. */
    public static Div of(Snapshot match, String opponent, PublicAddress address) {
        Anchor replay = withId(linkButton(ReplayPage.address(match), ""), "replay");
        replay.add(new Icon(LineAwesomeIcon.PLAY_SOLID), new Span(say("action.replay")));
        Div both =
                styled(new Div(replay, button(ResultWords.own(match, opponent), match, address)), "others", "sharing");
        both.setVisible(match.score().rounds() > 0 && !match.watching());
        return both;
    }

    /** The Share button, which offers a text that begins with a given line and leads to the replay. */
    public static LightButton button(String firstLine, Snapshot match, PublicAddress address) {
        String text =
                String.join("\n", "🖖 " + firstLine, ResultWords.marks(match), address.link(ReplayPage.address(match)));
        return new ShareButton("share", say("action.share"), text);
    }
}
