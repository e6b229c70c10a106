package rpsls.ui;

import com.vaadin.flow.server.VaadinServletRequest;
import com.vaadin.flow.spring.annotation.SpringComponent;
import jakarta.servlet.http.HttpServletRequest;
import java.net.InetAddress;
import java.net.NetworkInterface;
import java.net.SocketException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.autoconfigure.web.ServerProperties;
import org.springframework.http.HttpHeaders;
import org.springframework.web.util.UriComponentsBuilder;
import rpsls.Settings;

/** Finds the {@link PublicAddress}: {@code rpsls.public-url} if it is set, and otherwise the address in use. */
@SpringComponent
public class PublicAddresses {

    /** Bridges to containers and virtual machines have private addresses that no phone can reach. */
    private static final Pattern VIRTUAL = Pattern.compile("(docker|br-|veth|virbr|vmnet|vboxnet|podman|cni).*");

    private final String publicUrl;
    private final @Nullable InetAddress bound;

    PublicAddresses(Settings settings, ServerProperties server) {
        publicUrl = settings.publicUrl().strip();
        bound = server.getAddress();
    }

    /** The address for the browser whose request is being handled. */
    public PublicAddress current() {
        HttpServletRequest request = VaadinServletRequest.getCurrent();
        if (!publicUrl.isEmpty()) {
            UriComponentsBuilder set = UriComponentsBuilder.fromUriString(publicUrl);
            boolean originOnly = set.build().getPathSegments().isEmpty();
            return PublicAddress.of((originOnly ? set.replacePath(request.getContextPath()) : set).build());
        }
        // The browser names its own origin, which is right even behind a proxy that forwards nothing.
        String origin = request.getHeader(HttpHeaders.ORIGIN);
        UriComponentsBuilder inUse = origin != null && origin.startsWith("http")
                ? UriComponentsBuilder.fromUriString(origin)
                : UriComponentsBuilder.newInstance()
                        .scheme(request.getScheme())
                        .host(request.getServerName())
                        .port(portInUse(request));
        return PublicAddress.choose(
                inUse.path(request.getContextPath()).build(), request.getLocalPort(), this::listening);
    }

    /** Unless a proxy forwards its port, Tomcat takes it for the scheme's usual one, even where the host names another. */
    private static int portInUse(HttpServletRequest request) {
        Matcher named = Pattern.compile(Pattern.quote(request.getServerName()) + ":(\\d{1,5})")
                .matcher(String.valueOf(request.getHeader(HttpHeaders.HOST)));
        return named.matches() ? Integer.parseInt(named.group(1)) : request.getServerPort();
    }

    private List<InetAddress> listening() {
        if (bound != null && !bound.isAnyLocalAddress()) {
            return List.of(bound);
        }
        List<InetAddress> addresses = new ArrayList<>();
        try {
            for (NetworkInterface network : Collections.list(NetworkInterface.getNetworkInterfaces())) {
                if (network.isUp()
                        && !network.isPointToPoint()
                        && !VIRTUAL.matcher(network.getName()).matches()) {
                    addresses.addAll(Collections.list(network.getInetAddresses()));
                }
            }
        } catch (SocketException unknown) {
            return List.of(); // The link then stays local, and the page says so.
        }
        return addresses;
    }
}
