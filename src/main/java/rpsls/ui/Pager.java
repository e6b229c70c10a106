package rpsls.ui;

import static rpsls.ui.Components.withId;

import com.vaadin.flow.component.button.Button;
import com.vaadin.flow.component.html.Div;
import java.util.function.IntConsumer;

/** Back and on, for a list that is shown a page at a time. It hides itself when there is only one page. */
public final class Pager extends Div {

    private final Button back;
    private final Button on;

    public Pager(String backLabel, String onLabel, IntConsumer turn) {
        addClassName("actions");
        back = withId(new Button(backLabel, click -> turn.accept(-1)), "page-back");
        on = withId(new Button(onLabel, click -> turn.accept(1)), "page-on");
        add(back, on);
    }

    public void show(boolean canGoBack, boolean canGoOn) {
        setVisible(canGoBack || canGoOn);
        back.setEnabled(canGoBack);
        on.setEnabled(canGoOn);
    }
}
