package rpsls.shell;

import static rpsls.ui.Lifecycle.onReturnToTab;
import static rpsls.ui.Words.say;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.router.BeforeEnterEvent;
import com.vaadin.flow.router.BeforeEnterObserver;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import rpsls.rules.Refusal;
import rpsls.ui.Address;
import rpsls.ui.Notice;

/** A page that reads a snapshot for its address and shows it, or shows why there is none. */
public abstract class Page<S> extends Div implements BeforeEnterObserver {

    private @Nullable S shown;

    protected Page(String... classNames) {
        addClassNames(classNames);
        addAttachListener(attach -> open());
        onReturnToTab(this, this::open);
    }

    /** Takes what it needs from the address. */
    protected void enter(Address address) {}

    protected abstract Optional<S> read();

    /** What a {@link FirstScreen} is about to show. It stores nothing. With none, the HTML has the toolbar alone. */
    protected Optional<S> upcoming(Address address) {
        enter(address);
        return read();
    }

    /** It is called only with a snapshot that differs from the one on show. */
    protected abstract void show(S snapshot);

    protected Component whyNot() {
        return new NotFoundView();
    }

    /** Stores or loads whatever follows from the player coming to the address or back to its tab. No read may. */
    protected void arrive() {}

    /** Carries out what the player has asked for, and shows how things stand. */
    protected void act(Runnable change) {
        change.run();
        refresh();
    }

    /** Carries out an act that can be refused, and says why if it is. */
    protected final void act(Supplier<Optional<Refusal>> change) {
        Runnable andTell = () -> change.get().ifPresent(refusal -> Notice.show(say("refusal." + refusal.slug())));
        act(andTell);
    }

    private void open() {
        act(this::arrive);
    }

    protected void refresh() {
        S snapshot = read().orElse(null);
        if (snapshot == null) {
            showOnly(whyNot());
        } else if (!snapshot.equals(shown)) {
            show(snapshot);
        }
        shown = snapshot;
    }

    /** Opens the page as if nothing had been shown yet. */
    protected final void reopen() {
        shown = null;
        open();
    }

    /** While {@link #show} runs, it is still the one before. */
    protected final Optional<S> shown() {
        return Optional.ofNullable(shown);
    }

    protected final void showOnly(Component content) {
        if (content.getParent().isEmpty()) {
            removeAll();
            add(content);
        }
    }

    @Override
    public final void beforeEnter(BeforeEnterEvent event) {
        enter(Address.of(
                getClass(), event.getRouteParameters(), event.getLocation().getQueryParameters()));
        if (isAttached()) {
            reopen();
        }
    }

    /** Returns whether there is anything to show. */
    final boolean showUpcoming(Address address) {
        Optional<S> snapshot = upcoming(address);
        snapshot.ifPresent(this::show);
        return snapshot.isPresent();
    }
}
