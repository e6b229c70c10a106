package rpsls.board;

import static rpsls.ui.Components.attribute;
import static rpsls.ui.Words.say;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.dom.Element;
import rpsls.match.Seals;
import rpsls.rules.Seal;
import rpsls.ui.Script;

/** A lock for the other side's sealed move. The browser ticks it when a seal has held, and a tap shows the hashes. */
public final class SealLine extends Div {

    private Seals shown = Seals.NONE;

    public SealLine() {
        setId("seal");
        Element lock =
                new Element("button").setAttribute("id", "check-seal").setAttribute("aria-label", say("seal.check"));
        lock.addEventListener("click", click -> new SealDialog(shown, this).open());
        getElement().appendChild(lock);
        addAttachListener(attach -> Script.call(
                this, "watchSeal", say("seal.held"), say("seal.broken"), say("seal.unchecked"), say("seal.check")));
    }

    public void show(Seals seals) {
        shown = seals;
        attribute(this, "data-hash", seals.hash().orElse(null));
        attribute(this, "data-opened", seals.opened().map(Seal::text).orElse(null));
    }
}
