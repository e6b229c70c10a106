package rpsls.match;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.HexFormat;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import rpsls.opponent.Choice;
import rpsls.opponent.Expectation;
import rpsls.opponent.Expectation.Reason;
import rpsls.rules.Weapon;
import rpsls.storage.Columns;

/** What is stored with a computer's move: secret while the move is pending, and kept with the round afterwards. */
public record SealedNotes(String salt, @Nullable Expectation expectation) {

    private static final int SALT_BYTES = 16;
    private static final String NO_CUE = "-";

    static SealedNotes of(Choice choice, RandomGenerator random) {
        byte[] salt = new byte[SALT_BYTES];
        random.nextBytes(salt);
        return new SealedNotes(HexFormat.of().formatHex(salt), choice.expectation());
    }

    /** The {@code salt} and {@code expectation} columns, which {@code matches} and {@code rounds} both have. */
    static @Nullable SealedNotes read(ResultSet row) throws SQLException {
        String salt = row.getString("salt");
        return salt == null ? null : new SealedNotes(salt, Columns.nullable(row, "expectation", SealedNotes::parse));
    }

    /** As in {@code PAPER AFTER_YOUR_WEAPON ROCK 4 5}. */
    @Nullable
    String expectationText() {
        return Columns.text(
                expectation,
                it -> String.join(
                        " ",
                        it.weapon().name(),
                        it.reason().name(),
                        it.cue() == null ? NO_CUE : it.cue().name(),
                        String.valueOf(it.hits()),
                        String.valueOf(it.chances())));
    }

    private static Expectation parse(String text) {
        String[] words = text.split(" ", -1);
        return new Expectation(
                Weapon.valueOf(words[0]),
                Reason.valueOf(words[1]),
                words[2].equals(NO_CUE) ? null : Weapon.valueOf(words[2]),
                Integer.parseInt(words[3]),
                Integer.parseInt(words[4]));
    }

    /** Leaves the secrets out, so that no log or exception can give them away. */
    @Override
    public String toString() {
        return "sealed notes";
    }
}
