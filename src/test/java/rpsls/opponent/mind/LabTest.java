package rpsls.opponent.mind;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Properties;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import rpsls.opponent.OpponentKind;
import rpsls.rules.Variant;

class LabTest {

    @Test
    void fittingFindsAPlantedHabitAndNamesEveryWeight(@TempDir Path folder) throws IOException {
        Random random = new Random(1);
        Sparring.Script repeater = rounds -> rounds.isEmpty() || random.nextInt(4) == 0
                ? Variant.CLASSIC.at(random.nextInt(3))
                : Sparring.last(rounds).host();
        List<RecordedGames.Game> games = Stream.generate(() ->
                        Sparring.play(Sparring.create(OpponentKind.RANDOM, Variant.CLASSIC, random), repeater, 10))
                .limit(100)
                .map(rounds -> new RecordedGames.Game(Variant.CLASSIC, rounds))
                .toList();

        Lab.fit(games, List.of(), folder.resolve("weights"));

        Properties weights = new Properties();
        weights.load(new StringReader(Files.readString(folder.resolve("weights"))));
        assertThat(weights).hasSameSizeAs(Clues.NAMES);
        assertThat(Double.parseDouble(weights.getProperty("after-win.equals-their-last")))
                .isGreaterThan(0.1);
    }
}
