package rpsls.ladder;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.boot.test.context.TestComponent;
import rpsls.match.MatchHistory;
import rpsls.match.MatchId;
import rpsls.match.StoredRound;
import rpsls.match.Throw;
import rpsls.opponent.habit.SecretHabit;
import rpsls.player.PlayerId;
import rpsls.rules.Round;
import rpsls.rules.Weapon;

/** Plays the ladder for tests, by looking at the rival's secret. */
@TestComponent
public class LadderDriver {
    @Autowired
    private Ladder ladder;

    @Autowired
    private LadderTable table;

    @Autowired
    private MatchHistory history;

    /** Plays on against a rival, with a letter for each round: W wins it, D draws it and L loses it. */
    public MatchId play(PlayerId player, int rival, String outcomes) {
        ladder.start(player, Rival.ALL.get(rival - 1));
        RivalTry own = table.latest(player, Rival.ALL.get(rival - 1)).orElseThrow();
        MatchId id = own.stored().id();
        List<Round> played = history.recentRounds(own.stored()).stream()
                .map(StoredRound::round)
                .collect(Collectors.toCollection(ArrayList::new));
        outcomes.chars().forEach(outcome -> {
            Weapon its = own.secret().after(played);
            played.add(new Round(SecretHabit.VARIANT.at(its.position() + "LDW".indexOf(outcome) - 1), its));
            assertThat(ladder.play(
                            player,
                            new Throw(
                                    id,
                                    played.size(),
                                    played.get(played.size() - 1).host())))
                    .isEmpty();
        });
        return id;
    }

    /** Cracks the first so many rivals. */
    public void climb(PlayerId player, int rivals) {
        IntStream.rangeClosed(1, rivals).forEach(rival -> play(player, rival, "WWWWW"));
    }
}
