package rpsls.board;

import static rpsls.ui.Components.attribute;
import static rpsls.ui.Words.say;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.dom.Element;
import java.util.Optional;
import rpsls.rules.Seal;
import rpsls.ui.Script;

/** A lock for the other side's sealed move. The browser ticks it when a seal has held, and a tap shows the hashes. */
public final class SealLine extends Div {

    private Optional<Seal> opened = Optional.empty();

    public SealLine() {
        setId("seal");
        Element lock =
                new Element("button").setAttribute("id", "check-seal").setAttribute("aria-label", say("seal.check"));
        lock.addEventListener(
                "click",
                click -> new SealDialog(Optional.ofNullable(getElement().getAttribute("data-hash")), opened, this)
                        .open());
        getElement().appendChild(lock);
        addAttachListener(attach -> Script.call(
                this, "watchSeal", say("seal.held"), say("seal.broken"), say("seal.unchecked"), say("seal.check")));
    }

    /** Offers the hash of the open round, and the opened seal of the one before it. */
    public void show(Optional<String> hash, Optional<Seal> last) {
        opened = last;
        attribute(this, "data-hash", hash.orElse(null));
        attribute(this, "data-opened", opened.map(Seal::text).orElse(null));
    }
}
