package rpsls.ui;

/** When a key press belongs to the game. */
public final class Keys {

    /** A browser-side condition: not one of the browser's shortcuts, not typing, and no dialog open. */
    public static final String FREE = "!event.ctrlKey && !event.metaKey && !event.altKey"
            + " && !event.target.closest('input, textarea')"
            + " && !document.querySelector('vaadin-dialog-overlay[opened]')";

    private Keys() {}
}
