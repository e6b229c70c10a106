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

/** The seal of the computer's next move, and the browser's own verdict on the last one. */
public final class SealLine extends Div {

    /**
     * Keeps the first hash that this tab sees for each round, and checks every reveal against it: that the text hashes
     * to it, and names this match, this round and the weapon on show. The server has no part in the verdict. Browsers
     * offer a digest only on HTTPS and on localhost.
     */
    private static final String VERIFY = """
            const words = {true: $0, false: $1, unavailable: $2, unseen: $3}, button = this.querySelector('#check-seal');
            const digest = async text => [...new Uint8Array(await crypto.subtle.digest('SHA-256', new TextEncoder().encode(text)))]
                .map(byte => byte.toString(16).padStart(2, '0')).join('');
            const verify = async () => {
              const {match, rounds, opponent} = this.closest('#board').dataset, {hash, opened} = this.dataset;
              const kept = JSON.parse(sessionStorage.rpslsSeals ?? '{}');
              if (hash) kept[`${match}:${+rounds + 1}`] ??= hash;
              sessionStorage.rpslsSeals = JSON.stringify(Object.fromEntries(Object.entries(kept).slice(-20)));
              const before = this.keptHash = kept[`${match}:${rounds}`];
              let verdict = opened && !crypto.subtle ? 'unavailable' : 'unseen';
              delete this.dataset.verified;
              if (before && crypto.subtle) {
                verdict = !!opened?.startsWith(`${match}:${rounds}:${opponent}:`) && await digest(opened) === before;
              }
              if (opened !== this.dataset.opened) return;
              if (verdict !== 'unseen') this.dataset.verified = verdict;
              button.textContent = words[verdict];
              this.setAttribute('role', verdict ? 'group' : 'alert');
            };
            (this.watcher ??= new MutationObserver(verify)).observe(this, {attributeFilter: ['data-hash', 'data-opened']});
            verify()""";

    private static final int SHOWN_DIGITS = 6;

    private final Span next = styled(new Span(), "next");
    private Optional<Seal> opened = Optional.empty();

    public SealLine() {
        setId("seal");
        LightButton check = new LightButton("check-seal", "")
                .onClick(() -> opened.ifPresent(seal -> new SealDialog(seal, getElement()).open()));
        add(next, styled(check, "link"));
        addAttachListener(attach -> getElement()
                .executeJs(VERIFY, say("seal.held"), say("seal.broken"), say("seal.unchecked"), say("seal.check")));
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
