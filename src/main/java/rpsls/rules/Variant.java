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

    /** The weapon at a position on the ring, counting round it in either direction. */
    public Weapon at(int position) {
        return RING.get(Math.floorMod(position, size()));
    }

    /** The weapon so many buttons to the right of another, going round at the ends. */
    public Weapon along(Weapon from, int buttons) {
        return SPOKEN.get(Math.floorMod(SPOKEN.indexOf(from) + buttons, size()));
    }

    /** Every round that can be played. */
    public List<Round> rounds() {
        return weapons().stream()
                .flatMap(host -> weapons().stream().map(guest -> new Round(host, guest)))
                .toList();
    }

    @Override
    public String slug() {
        return String.valueOf(size());
    }
}
