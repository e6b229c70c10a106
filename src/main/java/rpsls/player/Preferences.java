package rpsls.player;

/** What a player has chosen about how the game looks. */
public record Preferences(ColorScheme colorScheme) {

    public static final Preferences DEFAULT = new Preferences(ColorScheme.SYSTEM);
}
