package rpsls.board;

import static rpsls.ui.Components.box;
import static rpsls.ui.Components.data;
import static rpsls.ui.Components.styled;
import static rpsls.ui.Components.withId;
import static rpsls.ui.Words.say;

import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.html.Code;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.component.html.Span;
import rpsls.rules.Seal;
import rpsls.ui.TitledDialog;

/** Opens the last round's seal, and lets the browser and the command line check it. */
final class SealDialog extends TitledDialog {

    /** Browsers offer a digest only on HTTPS and on localhost. */
    private static final String DIGEST = """
            if (!crypto.subtle) return '';
            return crypto.subtle.digest('SHA-256', new TextEncoder().encode($0))
              .then(hash => [...new Uint8Array(hash)].map(byte => byte.toString(16).padStart(2, '0')).join(''))""";

    private final Paragraph verdict = withId(new Paragraph(say("seal.checking")), "seal-verdict");

    SealDialog(Seal seal) {
        super(say("seal.title", seal.round()));
        verdict.getElement().setAttribute("role", "status");
        add(box(
                "stack",
                fact("seal.before", seal.hash(), "seal-hash"),
                fact("seal.after", seal.text(), "seal-text"),
                verdict,
                fact("seal.command", "printf %s '" + seal.text() + "' | sha256sum", "seal-command"),
                styled(new Paragraph(say("seal.proves")), "muted"),
                styled(new Paragraph(say("seal.proves-not")), "muted")));
        UI.getCurrent()
                .getPage()
                .executeJs(DIGEST, seal.text())
                .then(String.class, hash -> showVerdict(hash, seal), failure -> showVerdict("", seal));
    }

    private static Div fact(String labelKey, String value, String id) {
        return box("fact", new Span(say(labelKey)), withId(new Code(value), id));
    }

    private void showVerdict(String browsersHash, Seal seal) {
        String state = browsersHash.isEmpty() ? "unavailable" : browsersHash.equals(seal.hash()) ? "same" : "different";
        verdict.setText(say("seal." + state));
        data(verdict, "check", state);
    }
}
