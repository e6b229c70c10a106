package rpsls.shell.preview;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import jakarta.annotation.PreDestroy;
import jakarta.servlet.http.HttpServletRequest;
import java.time.Clock;
import java.time.Duration;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.springframework.http.CacheControl;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import rpsls.limits.Network;
import rpsls.limits.Pace;
import rpsls.limits.RateLimit;

/** Serves the pictures. That takes no session and no storage. */
@Controller
class Pictures {
    private static final int MOST_BYTES_KEPT = 4 << 20;

    /** For one network. A picture that has been drawn already costs it nothing. */
    private static final int DRAWN_A_MINUTE = 120;

    /** Drawing one costs the server about as much as this many throws. */
    private static final int TURNS_TO_DRAW = 20;

    /**
     * One thread: a picture takes 2 MB while it is drawn, and Java 2D keeps half a megabyte for each thread that draws.
     */
    private final ExecutorService drawing = Executors.newSingleThreadExecutor();

    private final LoadingCache<Picture, byte[]> drawn = Caffeine.newBuilder()
            .maximumWeight(MOST_BYTES_KEPT)
            .weigher((Picture picture, byte[] png) -> png.length)
            .executor(drawing)
            .buildAsync((Picture picture) -> Painter.paint(picture).png())
            .synchronous();

    private final RateLimit perAddress;
    private final Pace pace;

    Pictures(Pace pace, Clock clock) {
        this.pace = pace;
        perAddress = RateLimit.perMinute(DRAWN_A_MINUTE, clock);
    }

    static String addressOf(Picture picture) {
        return "pictures/" + picture.slug() + ".png";
    }

    @GetMapping("/pictures/{slug}.png")
    ResponseEntity<byte[]> send(@PathVariable String slug, HttpServletRequest request) {
        return Picture.parse(slug)
                .map(picture -> ResponseEntity.ok()
                        .contentType(MediaType.IMAGE_PNG)
                        .cacheControl(CacheControl.maxAge(Duration.ofDays(30)).cachePublic())
                        .body(png(picture, Network.of(request))))
                .orElseGet(() -> ResponseEntity.notFound().build());
    }

    private byte[] png(Picture picture, Network from) {
        if (drawn.getIfPresent(picture) == null) {
            perAddress.count(from, "pictures");
            pace.awaitTurns(from, TURNS_TO_DRAW);
        }
        return drawn.get(picture);
    }

    @PreDestroy
    void stopDrawing() {
        drawing.shutdown();
    }
}
