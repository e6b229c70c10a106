package rpsls.board;

import static rpsls.ui.Components.data;
import static rpsls.ui.Components.styled;
import static rpsls.ui.Components.write;
import static rpsls.ui.Words.say;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Span;
import java.util.Optional;
import rpsls.rules.Seal;
import rpsls.ui.LightButton;

/** The seal of the computer's next move, and the way to check the last one. */
public final class SealLine extends Div {

    private static final int SHOWN_DIGITS = 6;

    private final Span next = styled(new Span(), "next");
    private final LightButton check = styled(new LightButton("check-seal", say("seal.check")), "link");
    private Optional<Seal> opened = Optional.empty();

    public SealLine() {
        setId("seal");
        check.onClick(() -> opened.ifPresent(seal -> new SealDialog(seal).open()));
        add(next, check);
    }

    /** Shows the hash of the open round, and offers the opened seal of the one before it. */
    public void show(Optional<String> hash, Optional<Seal> last) {
        opened = last;
        data(this, "hash", hash.orElse(null));
        data(this, "opened", opened.map(Seal::text).orElse(null));
        write(
                next,
                hash.map(digits -> say("seal.next", digits.substring(0, SHOWN_DIGITS)))
                        .orElse(""));
        check.setVisible(opened.isPresent());
    }
}
