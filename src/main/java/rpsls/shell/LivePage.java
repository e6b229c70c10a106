package rpsls.shell;

import java.util.Optional;
import java.util.Set;
import rpsls.storage.Change;

/** A page that follows what others do. */
public abstract class LivePage<S extends LiveSnapshot> extends Page<S> {
    private final LiveUpdates updates;

    protected LivePage(LiveUpdates updates, String... classNames) {
        super(classNames);
        this.updates = updates;
        updates.follow(this, this::changes, this::readAndShow, this::heardFrom);
    }

    /** What makes it read again. It is asked before and after each reading. */
    protected abstract Set<Change> changes();

    /** The browser itself has sent a request, so the page is open. A push is no proof of that. */
    protected void stillOpen(S shown, boolean inSight) {}

    @Override
    protected final void act(Runnable change) {
        super.act(change);
        updates.inUse();
        heardFrom(true);
    }

    @Override
    protected final void refresh() {
        updates.refresh();
    }

    private Optional<S> readAndShow() {
        super.refresh();
        return shown();
    }

    private void heardFrom(boolean inSight) {
        shown().ifPresent(snapshot -> stillOpen(snapshot, inSight));
    }
}
