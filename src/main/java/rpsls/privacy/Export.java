package rpsls.privacy;

import static java.nio.charset.StandardCharsets.UTF_8;
import static rpsls.rules.Seat.GUEST;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.time.Clock;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.regex.Pattern;
import org.springframework.http.HttpHeaders;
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

/** Streams a player's rounds as CSV. */
@Controller
class Export {

    static final String PATH = "stats/export";

    /** Excel takes a file for UTF-8 only if it starts with a byte-order mark. */
    private static final String BYTE_ORDER_MARK = "\uFEFF";

    private static final String HEADER = "match,round,you,opponent,outcome,time,against,seal";
    private static final String LINE_END = "\r\n";

    /** Where a spreadsheet could see a formula begin: at the start, or after the semicolon that some split cells at. */
    private static final Pattern FORMULA = Pattern.compile("(?<=^|;)(?=[\\s\"]*[=+\\-@＝＋－＠])");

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
            write(player, response);
        }
    }

    private void write(PlayerId player, HttpServletResponse response) throws IOException {
        response.setContentType("text/csv;charset=UTF-8");
        response.setHeader(HttpHeaders.CONTENT_DISPOSITION, "attachment; filename=\"rpsls-rounds.csv\"");
        response.setHeader(HttpHeaders.CACHE_CONTROL, "no-store");
        // Not the response's own writer, which would hide a cancelled download and let the reading go on.
        Writer out = new BufferedWriter(new OutputStreamWriter(response.getOutputStream(), UTF_8));
        out.write(BYTE_ORDER_MARK + HEADER + LINE_END);
        AtomicLong deadline = new AtomicLong(clock.millis() + HEAD_START.toMillis());
        new Timeline(history).forEach(player, (match, round) -> {
            if (clock.millis() > deadline.addAndGet(A_ROW.toMillis())) {
                throw new IOException("An export was read too slowly");
            }
            out.write(row(match, round) + LINE_END);
        });
        out.flush();
    }

    private static String row(PastMatch match, StoredRound stored) {
        Round round = stored.round();
        return String.join(
                ",",
                match.id().text(),
                String.valueOf(stored.number()),
                round.weapon(match.seat()).slug(),
                round.weapon(match.seat().other()).slug(),
                round.outcome(match.seat()).slug(),
                stored.playedAt().truncatedTo(ChronoUnit.SECONDS).toString(),
                match.computer().or(() -> match.friend().map(Export::cell)).orElse("friend"),
                match.computer()
                        .flatMap(computer -> stored.sealOf(GUEST))
                        .map(Seal::text)
                        .orElse(""));
    }

    private static String cell(Name name) {
        String text = FORMULA.matcher(name.text()).replaceAll("'");
        return text.contains(",") || text.contains("\"") ? '"' + text.replace("\"", "\"\"") + '"' : text;
    }
}
