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
import java.util.List;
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
        return card(say("data.title"), muted(say("data.stored")), box("actions", export("export"), forget("forget")));
    }

    @Override
    public List<Anchor> shortcuts() {
        return List.of(export("settings-export"), forget("settings-forget"));
    }

    private static Anchor export(String id) {
        return styled(download(id, Csv.linkFor(Words.language(), Export.PATH), say("data.export")), "button");
    }

    private static Anchor forget(String id) {
        Anchor forget = withId(linkButton(urlOf(ForgetView.class), say("data.forget")), id);
        forget.setRouterIgnore(true); // A whole page load works even when this tab's session has ended.
        return forget;
    }
}
