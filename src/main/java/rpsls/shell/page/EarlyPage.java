package rpsls.shell.page;

import static rpsls.ui.Words.say;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.HtmlContainer;
import com.vaadin.flow.component.html.NativeButton;
import com.vaadin.flow.spring.annotation.SpringComponent;
import org.jsoup.nodes.DataNode;
import org.jsoup.nodes.Document;
import org.vaadin.lineawesome.LineAwesomeIcon;
import rpsls.ui.Components;
import rpsls.ui.Keys;
import rpsls.ui.MessagePanel;

/** Makes the HTML show something at once, and fetch all that it needs side by side. */
@SpringComponent
public final class EarlyPage {
    /**
     * Holds the first press on the copy, and what is typed into it. When the live page is there, it takes the copy away
     * and hands both over; a press only if the page shows the round that it was meant for.
     */
    private static final String HAND_OVER = """
            {
              const copy = document.querySelector('.first-screen');
              let held, typed;
              const hold = button => {
                if (!button?.dataset.id || !copy.isConnected || held?.dataset.weapon) return;
                delete held?.dataset.pressed;
                (held = button).dataset.pressed = '';
                held.closest('.weapons')?.setAttribute('aria-busy', true);
              };
              copy.onclick = tap => hold(tap.target.closest('vaadin-button, button'));
              copy.oninput = ({target}) => target.parentNode.setAttribute('value', typed = target.value);
              addEventListener('keydown', event => {
                if (%s) hold(copy.querySelector(`[aria-keyshortcuts='${CSS.escape(event.key)}']`));
              });
              new MutationObserver(() => {
                if (document.querySelector('#outlet iframe')) document.body.append(document.querySelector('body > template').content);
                if (!copy.isConnected || !document.querySelector('#outlet main > :not(:empty), #outlet iframe')) return;
                const focused = document.activeElement.closest('[data-id]')?.dataset.id;
                copy.remove();
                setTimeout(() => {
                  const field = document.querySelector('#outlet input');
                  if (field && typed !== undefined) {
                    field.value = typed;
                    field.dispatchEvent(new Event('input', {bubbles: true}));
                  }
                  if (focused && !held) document.getElementById(focused)?.focus();
                  const meant = copy.querySelector('[data-copied-rounds]')?.dataset;
                  const shown = document.querySelector('[data-rounds]')?.dataset;
                  const same = meant?.copiedRounds === shown?.rounds && (!meant?.copiedMatch || meant.copiedMatch === shown.match);
                  if (held && same) document.getElementById(held.dataset.id)?.click();
                });
              }).observe(document.getElementById('outlet'), {childList: true, subtree: true});
            }""".formatted(Keys.FREE);

    private final Stylesheet stylesheet;
    private final Bundle bundle;

    EarlyPage(Stylesheet stylesheet, Bundle bundle) {
        this.stylesheet = stylesheet;
        this.bundle = bundle;
    }

    public void fill(Document page, Component firstScreen) {
        stylesheet.addTo(page);
        bundle.preloadIn(page);
        StaticCopy.append(page.body().appendElement("div").addClass("first-screen"), firstScreen.getElement());
        // It is shown in place of Vaadin's frame, which has nothing to load while the server is down.
        StaticCopy.append(
                page.body().appendElement("template").appendElement("div").addClass("offline"),
                new MessagePanel(
                                LineAwesomeIcon.HAND_PAPER,
                                say("plain.offline.title"),
                                say("plain.offline.text"),
                                tryAgain())
                        .getElement());
        // The other scripts may already have been given their nonce.
        page.body()
                .appendElement("script")
                .attr("nonce", page.expectFirst("script").attr("nonce"))
                .appendChild(new DataNode(HAND_OVER));
    }

    /** A form with no action loads the same address again, where a link would go to the game's root. */
    private static Component tryAgain() {
        return new HtmlContainer("form", Components.styled(new NativeButton(say("action.try-again")), "primary"));
    }
}
