package rpsls.board;

import static rpsls.ui.Components.attribute;
import static rpsls.ui.Components.styled;
import static rpsls.ui.Components.write;
import static rpsls.ui.Words.say;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Span;
import java.util.Optional;
import rpsls.rules.Seal;
import rpsls.ui.LightButton;
import rpsls.ui.Script;

/** The seal of the computer's next move, and the browser's own verdict on the last one. */
public final class SealLine extends Div {

    private static final int SHOWN_DIGITS = 6;

    private final Span next = styled(new Span(), "next");
    private Optional<Seal> opened = Optional.empty();

    public SealLine() {
        setId("seal");
        LightButton check = new LightButton("check-seal", "")
                .onClick(() -> opened.ifPresent(seal -> new SealDialog(seal, this).open()));
        add(next, styled(check, "link"));
        addAttachListener(attach -> Script.call(
                this, "watchSeal", say("seal.held"), say("seal.broken"), say("seal.unchecked"), say("seal.check")));
    }

    /** Shows the hash of the open round, and offers the opened seal of the one before it. */
    public void show(Optional<String> hash, Optional<Seal> last) {
        opened = last;
        attribute(this, "data-hash", hash.orElse(null));
        attribute(this, "data-opened", opened.map(Seal::text).orElse(null));
        write(
                next,
                hash.map(digits -> say("seal.next", digits.substring(0, SHOWN_DIGITS)))
                        .orElse(""));
    }
}
