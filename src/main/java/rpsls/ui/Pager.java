package rpsls.ui;

import com.vaadin.flow.component.html.Div;
import java.util.function.IntConsumer;

/** Back and on, for a list that is shown a page at a time. It hides itself when there is only one page. */
public final class Pager extends Div {
    private final LightButton back;
    private final LightButton on;

    public Pager(String backLabel, String onLabel, IntConsumer turn) {
        addClassName("actions");
        back = new LightButton("page-back", backLabel, () -> turn.accept(-1));
        on = new LightButton("page-on", onLabel, () -> turn.accept(1));
        add(back, on);
    }

    public void show(boolean canGoBack, boolean canGoOn) {
        setVisible(canGoBack || canGoOn);
        back.setEnabled(canGoBack);
        on.setEnabled(canGoOn);
    }
}
