package rpsls.privacy;

import static rpsls.rules.Seat.GUEST;
import static rpsls.rules.Seat.HOST;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.time.Clock;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestAttribute;
import rpsls.limits.AtOnceLimit;
import rpsls.limits.Network;
import rpsls.match.MatchHistory;
import rpsls.match.PastMatch;
import rpsls.match.StoredRound;
import rpsls.player.Name;
import rpsls.player.PlayerCookie;
import rpsls.player.PlayerId;
import rpsls.rules.Round;
import rpsls.rules.Seal;
import rpsls.text.Csv;

/** Streams a player's rounds as CSV. */
@Controller
class Export {

    static final String PATH = "stats/export";

    private static final String HEADER = "match,round,you,opponent,outcome,time,against,seal";

    /** A download holds a thread. One that falls behind this pace is broken off, however steadily it trickles. */
    private static final Duration HEAD_START = Duration.ofSeconds(30);

    private static final Duration A_ROW = Duration.ofMillis(2);

    private final MatchHistory history;
    private final Clock clock;
    private final AtOnceLimit perPlayer = new AtOnceLimit("exports-per-player", 2);
    private final AtOnceLimit perAddress = new AtOnceLimit("exports-per-address", 20);

    Export(MatchHistory history, Clock clock) {
        this.history = history;
        this.clock = clock;
    }

    @GetMapping("/" + PATH)
    void download(
            @RequestAttribute(PlayerCookie.ATTRIBUTE) PlayerId player,
            HttpServletRequest request,
            HttpServletResponse response)
            throws IOException {
        try (AtOnceLimit.Held unusedOwn = perPlayer.take(player);
                AtOnceLimit.Held unusedShared = perAddress.take(Network.of(request))) {
            write(player, new Csv(request, response, "rpsls-rounds.csv", HEADER));
        }
    }

    private void write(PlayerId player, Csv out) throws IOException {
        AtomicLong deadline = new AtomicLong(clock.millis() + HEAD_START.toMillis());
        new Timeline(history).forEach(player, (match, round) -> {
            if (clock.millis() > deadline.addAndGet(A_ROW.toMillis())) {
                throw new IOException("An export was read too slowly");
            }
            write(match, round, out);
        });
        out.finish();
    }

    private static void write(PastMatch match, StoredRound stored, Csv out) throws IOException {
        Round own = stored.round().seenFrom(match.seat());
        String friend = match.friend().map(Name::text).map(out::text).orElse("friend");
        Optional<Seal> seal = match.computer().flatMap(computer -> stored.sealOf(GUEST));
        out.row(
                match.id().text(),
                stored.number(),
                own.host().slug(),
                own.guest().slug(),
                own.outcome(HOST).slug(),
                stored.playedAt().truncatedTo(ChronoUnit.SECONDS),
                match.computer().orElse(friend),
                seal.map(Seal::text).orElse(""));
    }
}
