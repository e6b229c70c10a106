package rpsls.ui;

import static java.util.Objects.requireNonNullElse;
import static rpsls.ui.Words.say;

import java.net.Inet4Address;
import java.net.InetAddress;
import java.util.Comparator;
import java.util.List;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.springframework.web.util.UriComponents;
import org.springframework.web.util.UriComponentsBuilder;
import rpsls.rules.Slugged;

/** The address of the game that a link for other people should carry, and who can reach it. */
public record PublicAddress(String root, Reach reach) {

    public enum Reach implements Slugged {
        ANYONE,
        LOCAL_NETWORK,
        THIS_COMPUTER
    }

    private static final Pattern LOOPBACK =
            Pattern.compile("(.+\\.)?localhost|127(\\.\\d+){3}|\\[::1]|0\\.0\\.0\\.0", Pattern.CASE_INSENSITIVE);
    private static final Pattern PRIVATE = Pattern.compile(
            "(10\\.\\d+|192\\.168|172\\.(1[6-9]|2\\d|3[01]))\\.\\d+\\.\\d+|.+\\.local", Pattern.CASE_INSENSITIVE);

    /**
     * @param inUse the root of the game as this player's browser has it
     * @param port the port that the server listens on
     * @param listening the addresses that it listens on
     */
    static PublicAddress choose(UriComponents inUse, int port, Supplier<List<InetAddress>> listening) {
        PublicAddress asItIs = of(inUse);
        if (asItIs.reach != Reach.THIS_COMPUTER) {
            return asItIs;
        }
        return listening.get().stream()
                .filter(address -> address instanceof Inet4Address && address.isSiteLocalAddress())
                .map(InetAddress::getHostAddress)
                // Home networks are mostly 192.168; the other private ranges are more often a VPN or a container's.
                .min(Comparator.comparing((String host) -> !host.startsWith("192."))
                        .thenComparing(host -> !host.startsWith("10.")))
                .map(host -> of(UriComponentsBuilder.newInstance()
                        .scheme("http")
                        .host(host)
                        .port(port)
                        .path(requireNonNullElse(inUse.getPath(), ""))
                        .build()))
                .orElse(asItIs);
    }

    static PublicAddress of(UriComponents root) {
        String host = requireNonNullElse(root.getHost(), "");
        Reach beyond = PRIVATE.matcher(host).matches() ? Reach.LOCAL_NETWORK : Reach.ANYONE;
        return new PublicAddress(
                withoutUsualPort(root).toUriString().replaceFirst("/*$", "/"),
                LOOPBACK.matcher(host).matches() ? Reach.THIS_COMPUTER : beyond);
    }

    private static UriComponents withoutUsualPort(UriComponents address) {
        int usual = "https".equalsIgnoreCase(address.getScheme()) ? 443 : 80;
        return address.getPort() == usual
                ? UriComponentsBuilder.newInstance()
                        .uriComponents(address)
                        .port(-1)
                        .build()
                : address;
    }

    public String link(String path) {
        return root + path;
    }

    /** A warning for whoever sends a link, unless anyone can open it. */
    public String reachInWords() {
        return reach == Reach.ANYONE ? "" : say("reach." + reach.slug());
    }
}
