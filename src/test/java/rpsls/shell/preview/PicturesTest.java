package rpsls.shell.preview;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.springframework.mock.web.MockHttpServletRequest;
import rpsls.limits.LimitReached;
import rpsls.support.TestClock;

class PicturesTest {
    @Test
    void aNetworkHasOnlySoManyPicturesDrawnButGetsThoseThatAreKept() {
        Pictures pictures = new Pictures(new TestClock());
        MockHttpServletRequest request = new MockHttpServletRequest();
        IntStream.range(0, 120).forEach(wins -> pictures.send(wins + "-0-", request));

        assertThatThrownBy(() -> pictures.send("0-1-l", request)).isInstanceOf(LimitReached.class);
        assertThat(pictures.send("119-0-", request).getBody()).isNotEmpty();
        request.setRemoteAddr("192.0.2.2");
        assertThat(pictures.send("0-1-l", request).getBody()).isNotEmpty();
    }
}
