package rpsls.shell.preview;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.springframework.mock.web.MockHttpServletRequest;
import rpsls.support.TestClock;

class PicturesTest {
    private final Pictures pictures = new Pictures(new TestClock());
    private final MockHttpServletRequest request = new MockHttpServletRequest();

    @Test
    void aNetworkHasOnlySoManyPicturesPaintedButGetsThoseThatAreKept() {
        IntStream.range(0, 120)
                .forEach(wins -> pictures.send(wins + "-0-", request).join());

        assertThatThrownBy(() -> pictures.send("0-1-l", request).join()).hasMessage("pictures");
        assertThat(pictures.send("119-0-", request).join().getBody()).isNotEmpty();
        request.setRemoteAddr("192.0.2.2");
        assertThat(pictures.send("0-1-l", request).join().getBody()).isNotEmpty();
    }

    @Test
    void aTryAtFiveInARowHasAPictureAtItsFullLength() {
        String slug = "run-" + "l".repeat(15) + "wwwww";

        assertThat(Picture.parse(slug).map(Picture::slug)).contains(slug);
        assertThat(pictures.send(slug, request).join().getBody()).isNotEmpty();
    }

    @Test
    void askingDoesNotWaitForThePaintingAndANetworksQueueIsShort() {
        List<CompletableFuture<?>> queued = new ArrayList<>();

        assertThatThrownBy(() ->
                        IntStream.range(0, 100).forEach(wins -> queued.add(pictures.send(wins + "-0-", request))))
                .hasMessage("pictures-at-once");

        queued.forEach(CompletableFuture::join);
        assertThat(pictures.send("0-1-l", request).join().getBody()).isNotEmpty();
    }
}
