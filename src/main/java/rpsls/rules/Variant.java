package rpsls.rules;

import static rpsls.rules.Weapon.LIZARD;
import static rpsls.rules.Weapon.PAPER;
import static rpsls.rules.Weapon.ROCK;
import static rpsls.rules.Weapon.SCISSORS;
import static rpsls.rules.Weapon.SPOCK;

import java.util.List;

/** Which weapons are in play. The classic game is the first three on the ring, under the same rule. */
public enum Variant implements Slugged {
    LIZARD_SPOCK,
    CLASSIC;

    private static final List<Weapon> RING = List.of(Weapon.values());
    private static final List<Weapon> SPOKEN = List.of(ROCK, PAPER, SCISSORS, LIZARD, SPOCK);

    public int size() {
        return this == CLASSIC ? 3 : 5;
    }

    /** The weapons in the order that people say them, which buttons and keys follow. */
    public List<Weapon> weapons() {
        return SPOKEN.subList(0, size());
    }

    public boolean allows(Weapon weapon) {
        return weapon.position() < size();
    }

    /** The weapon at a place on the ring, counting round it in either direction. */
    public Weapon at(int position) {
        return RING.get(Math.floorMod(position, size()));
    }

    @Override
    public String slug() {
        return String.valueOf(size());
    }
}
