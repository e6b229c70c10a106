package rpsls.ui;

import static rpsls.ui.Components.write;
import static rpsls.ui.Words.say;

import com.ibm.icu.text.NumberingSystem;
import com.vaadin.flow.component.html.Span;
import java.time.Duration;
import java.util.Optional;

/** The seconds until something happens. The browser counts them down, so the server need not. */
public final class Countdown extends Span {
    public Countdown() {
        setId("countdown");
        getElement().setAttribute("role", "timer");
    }

    /** Whether each of the last seconds sounds. At first none does. */
    public void setTicking(boolean ticking) {
        Components.attribute(this, "data-tick-cue", ticking ? Cue.LAST_SECONDS.slug() : null);
    }

    public void show(Optional<Duration> left) {
        setVisible(left.isPresent());
        left.ifPresent(time -> {
            write(this, say("countdown", Math.max(0, time.plusMillis(999).toSeconds())));
            Script.call(
                    this,
                    "countDown",
                    (int) time.toMillis(),
                    NumberingSystem.getInstance(Words.language()).getName());
        });
    }
}
