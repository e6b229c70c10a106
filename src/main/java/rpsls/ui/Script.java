package rpsls.ui;

import static java.util.stream.Collectors.joining;

import com.vaadin.flow.component.HasElement;
import com.vaadin.flow.component.page.PendingJavaScriptResult;
import java.io.Serializable;
import java.util.stream.IntStream;

/** The way to the named functions in {@code scripts/game.js} and {@code sound.js}. Each is given the component's element first. */
public final class Script {
    private Script() {}

    public static PendingJavaScriptResult call(HasElement component, String function, Serializable... arguments) {
        String rest = IntStream.range(0, arguments.length)
                .mapToObj(index -> ", $" + index)
                .collect(joining());
        return component.getElement().executeJs("return rpsls." + function + "(this" + rest + ")", arguments);
    }
}
