package rpsls.room;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Optional;
import rpsls.player.Name;

/**
 * What tells one member of a room from the others.
 *
 * @param numbered whether the name needs the number to tell it from another
 */
record Label(int number, Optional<Name> name, boolean numbered) {
    /** Reads the three columns of the same names. */
    static Label read(ResultSet row) throws SQLException {
        return new Label(row.getInt("number"), Name.stored(row.getString("name")), row.getBoolean("numbered"));
    }
}
