package rpsls;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import rpsls.support.Manual;
import rpsls.support.Robot;

class PlatformTest {

    /** A second instance without sticky sessions loses throws, and the game cannot tell that there is one. */
    @ParameterizedTest
    @EnumSource
    void theManualSaysHowToRunOneInstance(Platform platform) throws IOException {
        String table = Robot.first("(?s)To run one instance(.*?)\n\n", Manual.file("hosting.md"));

        assertThat(table).contains(platform.title().split(" or ", -1));
    }
}
