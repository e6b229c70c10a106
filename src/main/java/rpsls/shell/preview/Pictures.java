package rpsls.shell.preview;

import com.github.benmanes.caffeine.cache.AsyncLoadingCache;
import com.github.benmanes.caffeine.cache.Caffeine;
import jakarta.annotation.PreDestroy;
import jakarta.servlet.http.HttpServletRequest;
import java.time.Clock;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.springframework.http.CacheControl;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import rpsls.limits.AtOnceLimit;
import rpsls.limits.AtOnceLimit.Held;
import rpsls.limits.LimitReached;
import rpsls.limits.Network;
import rpsls.limits.RateLimit;

/** Serves the pictures. That takes no session and no storage. */
@Controller
class Pictures {
    private static final int MOST_BYTES_KEPT = 4 << 20;

    /** For one network. A picture that has been painted already costs it nothing. */
    private static final int PAINTED_A_MINUTE = 120;

    /** These bound the queue for the painting thread. A request in it holds no thread, but it does hold buffers. */
    private static final int AT_ONCE_FOR_A_NETWORK = 20;

    private static final int AT_ONCE_IN_ALL = 100;

    /**
     * One thread: a picture takes 2 MB while it is painted, and Java 2D keeps half a megabyte for each thread that paints.
     */
    private final ExecutorService painting = Executors.newSingleThreadExecutor();

    private final AsyncLoadingCache<Picture, byte[]> painted = Caffeine.newBuilder()
            .maximumWeight(MOST_BYTES_KEPT)
            .weigher((Picture picture, byte[] png) -> png.length)
            .executor(painting)
            .buildAsync((Picture picture) -> Painter.paint(picture).png());

    private final AtOnceLimit queuedByNetwork = new AtOnceLimit("pictures-at-once", AT_ONCE_FOR_A_NETWORK);
    private final AtOnceLimit queuedInAll = new AtOnceLimit("pictures-at-once", AT_ONCE_IN_ALL);
    private final RateLimit perAddress;

    Pictures(Clock clock) {
        perAddress = RateLimit.perMinute("pictures", PAINTED_A_MINUTE, clock);
    }

    static String addressOf(Picture picture) {
        return "pictures/" + picture.slug() + ".png";
    }

    @GetMapping("/pictures/{slug}.png")
    CompletableFuture<ResponseEntity<byte[]>> send(@PathVariable String slug, HttpServletRequest request) {
        Picture picture = Picture.parse(slug).orElse(null);
        if (picture == null) {
            return CompletableFuture.completedFuture(ResponseEntity.notFound().build());
        }
        CacheControl month = CacheControl.maxAge(Duration.ofDays(30)).cachePublic();
        return png(picture, Network.of(request))
                .thenApply(ResponseEntity.ok().contentType(MediaType.IMAGE_PNG).cacheControl(month)::body);
    }

    private CompletableFuture<byte[]> png(Picture picture, Network from) {
        CompletableFuture<byte[]> kept = painted.getIfPresent(picture);
        if (kept != null && kept.isDone()) {
            return kept;
        }
        perAddress.count(from);
        Held own = queuedByNetwork.take(from);
        try {
            Held shared = queuedInAll.take(this);
            return painted.get(picture).whenComplete((png, failure) -> {
                own.close();
                shared.close();
            });
        } catch (LimitReached reached) {
            own.close();
            throw reached;
        }
    }

    @PreDestroy
    void stopPainting() {
        painting.shutdown();
    }
}
