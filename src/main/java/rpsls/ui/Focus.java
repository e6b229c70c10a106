package rpsls.ui;

import com.vaadin.flow.component.Component;

/** Keeps the keyboard's place when the buttons under it make way for others. */
public final class Focus {
    private static final String KEEP = """
            const active = document.activeElement;
            if (active === document.body || (this.contains(active) && !active.offsetParent)) {
              const part = this.querySelector($0);
              part?.focus({preventScroll: true});
              // To someone who taps, a ring round a weapon would look like a choice.
              if (part && !part.matches(':focus-visible')) part.removeAttribute('focus-ring');
            }""";

    private Focus() {}

    /** If the focus has been lost, or is on a part that is now hidden, it goes to the part that the selector names. */
    public static void keepIn(Component whole, String selector) {
        whole.getElement().executeJs(KEEP, selector);
    }
}
