package rpsls.shell.preview;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.springframework.mock.web.MockHttpServletRequest;
import rpsls.limits.LimitReached;
import rpsls.support.TestClock;
import rpsls.support.TestPace;

class PicturesTest {
    private final TestClock clock = new TestClock();
    private final TestPace pace = new TestPace(Duration.ZERO, clock);
    private final Pictures pictures = new Pictures(pace, clock);
    private final MockHttpServletRequest request = new MockHttpServletRequest();

    @Test
    void onlyDrawingAPictureTakesFurtherTurns() {
        pictures.send("3-0-www", request);
        pictures.send("3-0-www", request);

        assertThat(pace.turnsTaken()).isEqualTo(20);
    }

    @Test
    void aNetworkHasOnlySoManyPicturesDrawnButGetsThoseThatAreKept() {
        IntStream.range(0, 120).forEach(wins -> pictures.send(wins + "-0-", request));

        assertThatThrownBy(() -> pictures.send("0-1-l", request)).isInstanceOf(LimitReached.class);
        assertThat(pictures.send("119-0-", request).getBody()).isNotEmpty();
        request.setRemoteAddr("192.0.2.2");
        assertThat(pictures.send("0-1-l", request).getBody()).isNotEmpty();
    }
}
