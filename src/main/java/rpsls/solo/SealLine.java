package rpsls.solo;

import static rpsls.ui.Parts.data;
import static rpsls.ui.Parts.styled;
import static rpsls.ui.Parts.withId;
import static rpsls.ui.Parts.write;
import static rpsls.ui.Words.say;

import com.vaadin.flow.component.button.Button;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Span;
import java.util.Optional;
import rpsls.rules.Seal;

/** The seal of the computer's next move, and the way to check the last one. */
final class SealLine extends Div {

    private static final int SHOWN_DIGITS = 6;

    private final Span next = styled(new Span(), "next");
    private final Button check = withId(styled(new Button(say("seal.check")), "link"), "check-seal");
    private Optional<Seal> opened = Optional.empty();

    SealLine() {
        setId("seal");
        check.addClickListener(click -> opened.ifPresent(seal -> new SealDialog(seal).open()));
        add(next, check);
    }

    void show(SoloSnapshot snapshot) {
        opened = snapshot.opened();
        data(this, "hash", snapshot.sealHash().orElse(null));
        data(this, "opened", opened.map(Seal::text).orElse(null));
        write(
                next,
                snapshot.sealHash()
                        .map(hash -> say("seal.next", hash.substring(0, SHOWN_DIGITS)))
                        .orElse(""));
        check.setVisible(opened.isPresent());
    }
}
