package rpsls.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static rpsls.rules.MatchTest.after;
import static rpsls.rules.Seat.GUEST;
import static rpsls.rules.Seat.HOST;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Size;

class RulesPropertiesTest {

    @Property(seed = "1")
    void oneSidesWinIsTheOthersLoss(@ForAll Weapon one, @ForAll Weapon other) {
        assertThat(one.against(other).points()).isEqualTo(-other.against(one).points());
        assertThat(one.against(other) == Outcome.DRAW).isEqualTo(one == other);
    }

    @Property(seed = "2")
    void everyWeaponBeatsHalfOfTheOthers(@ForAll Variant variant) {
        for (Weapon weapon : variant.weapons()) {
            assertThat(variant.weapons())
                    .filteredOn(other -> weapon.against(other) == Outcome.WIN)
                    .hasSize(variant.size() / 2);
        }
    }

    @Property(seed = "3", tries = 200)
    void whoMovesFirstChangesNothingAndEveryRoundIsCountedOnce(
            @ForAll Format format, @ForAll @Size(60) List<Weapon> weapons) {
        Match match = Match.start(Variant.LIZARD_SPOCK, format);
        int played = 0;
        int margin = 0;
        while (!match.status().isOver() && played < weapons.size() / 2) {
            Weapon host = weapons.get(2 * played);
            Weapon guest = weapons.get(2 * played + 1);
            Match hostFirst = after(after(match, HOST, host), GUEST, guest);
            match = after(after(match, GUEST, guest), HOST, host);
            assertThat(match).isEqualTo(hostFirst);
            played++;
            margin += host.against(guest).points();
        }
        assertThat(match.score().rounds()).isEqualTo(played);
        assertThat(match.score().margin(HOST)).isEqualTo(margin);
    }
}
