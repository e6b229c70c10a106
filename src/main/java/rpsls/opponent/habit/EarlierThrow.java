package rpsls.opponent.habit;

import java.util.List;
import java.util.Optional;
import rpsls.rules.Round;
import rpsls.rules.Slugged;
import rpsls.rules.Weapon;

/** The earlier throw that a habit answers. */
public enum EarlierThrow implements Slugged {
    OWN,
    YOURS,
    YOURS_BEFORE_LAST,
    /** The weapon that won the last round, or drew it. */
    WINNER,
    LOSER;

    Optional<Weapon> in(List<Round> played) {
        int index = played.size() - (this == YOURS_BEFORE_LAST ? 2 : 1);
        if (index < 0) {
            return Optional.empty();
        }
        Round round = played.get(index);
        return Optional.of(
                switch (this) {
                    case OWN -> round.guest();
                    case YOURS, YOURS_BEFORE_LAST -> round.host();
                    case WINNER -> round.winner();
                    case LOSER -> round.loser();
                });
    }
}
