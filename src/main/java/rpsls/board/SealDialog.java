package rpsls.board;

import static rpsls.ui.Components.attribute;
import static rpsls.ui.Components.box;
import static rpsls.ui.Components.muted;
import static rpsls.ui.Components.withId;
import static rpsls.ui.Components.write;
import static rpsls.ui.Words.say;

import com.vaadin.flow.component.html.Code;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.component.html.Span;
import elemental.json.JsonObject;
import rpsls.match.Seals;
import rpsls.ui.Script;
import rpsls.ui.TitledDialog;

/**
 * Shows the hash of the open round, and opens the last round's seal: the browser's verdict, what it compared, and a
 * command that does the same.
 */
final class SealDialog extends TitledDialog {

    private final Paragraph verdict = withId(new Paragraph(), "seal-verdict");
    private final Code kept = withId(new Code(), "seal-hash");

    /** The browser keeps its findings on the line. */
    SealDialog(Seals seals, SealLine line) {
        super(seals.opened().map(seal -> say("seal.title", seal.round())).orElseGet(() -> say("seal.check")));
        write(verdict, say(seals.opened().isPresent() ? "seal.checking" : "seal.waiting"));
        verdict.getElement().setAttribute("role", "status");
        Div content = box("stack", verdict);
        content.getElement().setAttribute("tabindex", "0"); // So that a keyboard can scroll it on a small screen.
        seals.opened().ifPresent(seal -> {
            Code text = withId(new Code(seal.text()), "seal-text");
            Code command = withId(new Code("printf %s '" + seal.text() + "' | sha256sum"), "seal-command");
            content.add(fact("seal.before", kept), fact("seal.after", text), fact("seal.command", command));
            Script.call(line, "sealFindings").then(JsonObject.class, findings -> show(findings, seal.round()));
        });
        seals.hash().ifPresent(hash -> content.add(fact("seal.next", withId(new Code(hash), "seal-next"))));
        content.add(muted(say("seal.proves")));
        add(content);
    }

    private static Div fact(String labelKey, Code value) {
        return box("fact", new Span(say(labelKey)), value);
    }

    private void show(JsonObject findings, int round) {
        String verified = findings.getString("verdict");
        int broken = (int) findings.getNumber("brokenRound");
        boolean brokenEarlier = broken > 0 && broken != round;
        String state = switch (verified) {
            case "true" -> "same";
            case "false" -> "different";
            case "unavailable" -> verified;
            default -> "unseen";
        };
        write(kept, findings.getString("keptHash"));
        write(verdict, brokenEarlier ? say("seal.broken-earlier", broken) : say("seal." + state));
        attribute(verdict, "data-check", brokenEarlier ? "different" : state);
    }
}
