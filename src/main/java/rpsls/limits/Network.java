package rpsls.limits;

import jakarta.servlet.http.HttpServletRequest;
import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.HexFormat;
import java.util.Optional;
import org.springframework.web.context.request.RequestContextHolder;
import org.springframework.web.context.request.ServletRequestAttributes;

/** Where a request comes from: an IPv4 address, or the /64 from which one IPv6 customer can pick addresses. */
public record Network(String name) {
    /** That of the request that this thread is answering, if it is answering one. */
    public static Optional<Network> current() {
        return RequestContextHolder.getRequestAttributes() instanceof ServletRequestAttributes attributes
                ? Optional.of(of(attributes.getRequest()))
                : Optional.empty();
    }

    public static Network of(HttpServletRequest request) {
        return at(request.getRemoteAddr());
    }

    public static Network at(String address) {
        if (!address.contains(":")) {
            return new Network(address);
        }
        try {
            // In brackets it can only be a literal, so nothing is looked up.
            InetAddress parsed = InetAddress.getByName("[" + address + "]");
            return new Network(
                    parsed instanceof Inet4Address
                            ? parsed.getHostAddress()
                            : HexFormat.of().formatHex(parsed.getAddress(), 0, 8));
        } catch (UnknownHostException malformed) {
            return new Network(address);
        }
    }
}
