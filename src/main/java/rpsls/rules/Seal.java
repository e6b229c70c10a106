package rpsls.rules;

/**
 * A commitment to a move. The hash is shown before the player throws and the text after, so the player can check that
 * the move was fixed first. The salt keeps anyone from simply hashing each weapon in turn.
 *
 * @param round counted from 1
 */
public record Seal(String matchId, int round, Weapon weapon, String salt) {

    public String text() {
        return matchId + ":" + round + ":" + weapon.slug() + ":" + salt;
    }

    public String hash() {
        return Sha256.hex(text());
    }
}
