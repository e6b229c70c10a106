package rpsls.player;

import java.util.Optional;
import rpsls.storage.Row;

/**
 * What tells one member of a group from the others.
 *
 * @param numbered whether the name needs the number to tell it from another
 */
public record Label(int number, Optional<Name> name, boolean numbered) {
    /** Reads the three columns of the same names. */
    public static Label read(Row row) {
        return new Label(row.number("number"), Name.read(row), row.flag("numbered"));
    }
}
