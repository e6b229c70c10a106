package rpsls.shell;

import static java.util.Objects.requireNonNull;
import static rpsls.ui.Lifecycle.whileAttached;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.Text;
import com.vaadin.flow.component.UI;
import com.vaadin.flow.shared.Registration;
import com.vaadin.flow.spring.annotation.SpringComponent;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.springframework.context.annotation.Scope;
import org.springframework.dao.DataAccessException;
import org.springframework.transaction.TransactionException;
import rpsls.shell.LiveSnapshot.Wait;
import rpsls.storage.Change;
import rpsls.storage.ChangeListeners;
import rpsls.ui.Lifecycle;
import rpsls.ui.Polls;

/**
 * Keeps one part of a page in step. The part reads again when a change that it names is announced, and when its snapshot
 * says that time has changed it. Polls cost no reading: they fetch what push has not brought, and show that the page is
 * open.
 */
@SpringComponent
@Scope("prototype")
public class LiveUpdates {
    public static final Duration FOR_A_MOVE = Duration.ofSeconds(5);
    public static final Duration FOR_NEWS = Duration.ofSeconds(10);
    private static final Duration WHILE_HIDDEN = Duration.ofSeconds(20);
    private static final Duration SOONEST = Duration.ofMillis(250);

    private record Part(
            Supplier<Set<Change>> changes, Supplier<Optional<? extends LiveSnapshot>> read, Consumer<Boolean> onPoll) {}

    private final ChangeListeners announcements;
    private final PushSlots slots;
    private final Clock clock;
    private final Map<Change, Runnable> subscriptions = new HashMap<>();
    private Part part = new Part(Set::of, Optional::empty, inSight -> {});
    private Component owner = new Text("");
    private Wait awaited = Wait.FOR_NOTHING;
    private Instant readDue = Instant.MAX;
    private boolean inSight = true;
    private Optional<Duration> interval = Optional.empty();
    private Registration polling = () -> {};

    LiveUpdates(ChangeListeners announcements, PushSlots slots, Clock clock) {
        this.announcements = announcements;
        this.slots = slots;
        this.clock = clock;
    }

    /**
     * Follows a part for as long as it is on the page.
     *
     * @param read reads a snapshot, shows it and returns it
     * @param onPoll is told whether the tab is in sight
     */
    public void follow(
            Component owner,
            Supplier<Set<Change>> changes,
            Supplier<Optional<? extends LiveSnapshot>> read,
            Consumer<Boolean> onPoll) {
        this.owner = owner;
        part = new Part(changes, read, onPoll);
        whileAttached(owner, ui -> () -> {
            subscribe(ui, Set.of());
            waitFor(ui, Wait.FOR_NOTHING, Instant.MAX);
        });
    }

    /** It subscribes before it reads, so that no change falls between the two. */
    public void refresh() {
        owner.getUI().ifPresent(ui -> {
            try {
                Optional<? extends LiveSnapshot> shown;
                do {
                    subscribe(ui, part.changes().get());
                    shown = part.read().get();
                } while (!part.changes().get().equals(subscriptions.keySet()));
                waitFor(
                        ui,
                        shown.map(LiveSnapshot::awaits).orElse(Wait.FOR_NOTHING),
                        shown.map(LiveSnapshot::steadyUntil).orElse(Instant.MAX));
            } catch (DataAccessException | TransactionException outage) {
                waitFor(
                        ui,
                        awaited == Wait.FOR_NOTHING ? Wait.FOR_NEWS : awaited,
                        clock.instant().plus(FOR_A_MOVE));
                throw outage;
            }
        });
    }

    /** The player is using this tab, which gives it first call on push. */
    public void inUse() {
        owner.getUI().ifPresent(ui -> {
            slots.favour(ui);
            setInSight(ui, true);
        });
    }

    /** Whether the tab is in sight. It is known only while the part waits for something. */
    public boolean isInSight() {
        return inSight;
    }

    private void subscribe(UI ui, Set<Change> changes) {
        Executor underLock = turn -> ui.accessLater(turn::run, () -> {}).run();
        changes.forEach(change -> subscriptions.computeIfAbsent(
                change, added -> announcements.subscribe(added, underLock, this::refresh)));
        Set.copyOf(subscriptions.keySet()).stream()
                .filter(old -> !changes.contains(old))
                .forEach(old -> requireNonNull(subscriptions.remove(old)).run());
    }

    private void waitFor(UI ui, Wait wait, Instant steadyUntil) {
        if (wait == Wait.FOR_A_MOVE && awaited != wait) {
            slots.want(ui);
        } else if (awaited == Wait.FOR_A_MOVE && awaited != wait) {
            slots.release(ui);
        }
        awaited = wait;
        readDue = steadyUntil;
        schedulePolls(ui);
    }

    private void setInSight(UI ui, boolean now) {
        inSight = now;
        schedulePolls(ui);
    }

    private void schedulePolls(UI ui) {
        Optional<Duration> wanted =
                awaited == Wait.FOR_NOTHING || ui.isClosing() ? Optional.empty() : Optional.of(untilNextPoll());
        if (!wanted.equals(interval)) {
            Registration before = polling;
            interval = wanted;
            polling = wanted.map(time -> Registration.combine(
                            Polls.every(ui, time, () -> onPoll(ui)),
                            Lifecycle.onHidingTab(ui, () -> setInSight(ui, false))))
                    .orElse(() -> {});
            before.remove();
        }
    }

    private Duration untilNextPoll() {
        if (!inSight) {
            return WHILE_HIDDEN;
        }
        Duration usual = awaited == Wait.FOR_A_MOVE ? FOR_A_MOVE : FOR_NEWS;
        Instant now = clock.instant();
        return readDue.isBefore(now.plus(usual))
                ? Collections.max(List.of(SOONEST, Duration.between(now, readDue)))
                : usual;
    }

    private void onPoll(UI ui) {
        slots.review(ui);
        if (clock.instant().isBefore(readDue)) {
            schedulePolls(ui);
        } else {
            refresh();
        }
        part.onPoll().accept(inSight);
    }
}
