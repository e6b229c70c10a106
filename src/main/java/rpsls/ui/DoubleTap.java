package rpsls.ui;

import com.vaadin.flow.component.Component;

/** For a button that makes way for others, such as weapons, which the second half of a double tap must not press. */
public final class DoubleTap {

    /** It goes by the place as well as the time, so that a quick tap elsewhere still counts. */
    private static final String SWALLOW = """
        this.onclick = first => {
          const swallow = tap => {
            if (tap.isTrusted && Math.hypot(tap.x - first.x, tap.y - first.y) < 24) tap.stopPropagation();
          };
          addEventListener('click', swallow, true);
          setTimeout(() => removeEventListener('click', swallow, true), 800);
        }""";

    private DoubleTap() {}

    public static <C extends Component> C countedOnce(C button) {
        button.addAttachListener(attach -> button.getElement().executeJs(SWALLOW));
        return button;
    }
}
