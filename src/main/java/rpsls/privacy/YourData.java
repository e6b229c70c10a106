package rpsls.privacy;

import static rpsls.ui.Address.urlOf;
import static rpsls.ui.Components.box;
import static rpsls.ui.Components.card;
import static rpsls.ui.Components.download;
import static rpsls.ui.Components.linkButton;
import static rpsls.ui.Components.muted;
import static rpsls.ui.Components.styled;
import static rpsls.ui.Components.withId;
import static rpsls.ui.Words.say;

import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.Section;
import org.springframework.stereotype.Component;
import rpsls.player.PlayerId;
import rpsls.shell.StatsSection;
import rpsls.text.Csv;
import rpsls.ui.Words;

/** What is stored about a player, and their two ways of dealing with it: take a copy, or be forgotten. */
@Component
class YourData implements StatsSection {
    @Override
    public Section create(PlayerId player) {
        Anchor export =
                styled(download("export", Csv.linkFor(Words.language(), Export.PATH), say("data.export")), "button");
        Anchor forget = withId(linkButton(urlOf(ForgetView.class), say("data.forget")), "forget");
        forget.setRouterIgnore(true); // A whole page load works even when this tab's session has ended.
        return card(say("data.title"), muted(say("data.stored")), box("actions", export, forget));
    }
}
