package rpsls.replay;

import static rpsls.ui.Components.box;
import static rpsls.ui.Components.linkButton;
import static rpsls.ui.Components.styled;
import static rpsls.ui.Components.withId;
import static rpsls.ui.Words.isolated;

import com.vaadin.flow.component.html.H2;
import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.component.html.Section;
import java.util.function.Supplier;
import rpsls.board.ReplayLabels;
import rpsls.board.ResultWords;
import rpsls.board.RoundStrip;
import rpsls.board.Sharing;
import rpsls.match.Snapshot;
import rpsls.ui.LightButton;
import rpsls.ui.PublicAddress;

/** What someone who opens a match's link sees first: its result, and one way to have a go themselves. */
final class ResultCard extends Section {
    ResultCard(Snapshot match, ReplayLabels labels, Supplier<PublicAddress> address) {
        setId("result-card");
        RoundStrip strip = new RoundStrip();
        strip.show(match);
        LightButton share = Sharing.button(() -> {
            if (match.watching()) {
                Sharing.open(
                        labels.headline() + ". " + ResultWords.outcome(match, labels.names()), match, address.get());
            } else {
                Sharing.openOwn(match, isolated(labels.names().right()), address.get());
            }
        });
        add(
                new H2(labels.headline()),
                styled(new Paragraph(ResultWords.outcome(match, labels.names())), "muted"),
                strip,
                box(
                        "actions",
                        withId(styled(linkButton(labels.playAddress(), labels.playLabel()), "primary"), "beat"),
                        share));
    }
}
