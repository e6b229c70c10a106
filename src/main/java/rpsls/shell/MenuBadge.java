package rpsls.shell;

import com.vaadin.flow.component.HasElement;

/** A component that a feature shows on its toolbar entry, on every page. It is a prototype bean. */
public interface MenuBadge extends HasElement {

    /** The view whose entry it goes on. */
    Class<?> page();
}
