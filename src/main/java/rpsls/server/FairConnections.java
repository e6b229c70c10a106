package rpsls.server;

import java.nio.channels.SocketChannel;
import org.apache.coyote.http11.Http11NioProtocol;
import org.apache.tomcat.util.net.NioChannel;
import org.apache.tomcat.util.net.NioEndpoint;
import org.apache.tomcat.util.net.SocketEvent;
import org.apache.tomcat.util.net.SocketWrapperBase;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.autoconfigure.web.ServerProperties;
import org.springframework.boot.web.embedded.tomcat.TomcatServletWebServerFactory;
import org.springframework.boot.web.server.WebServerFactoryCustomizer;
import org.springframework.stereotype.Component;
import org.springframework.util.StringUtils;
import rpsls.limits.Network;
import rpsls.limits.Pace;

/**
 * Bounds one network's connections, and leaves its requests unread while a crowd of them waits. Waiting in
 * {@link FairShares} costs each a thread and Tomcat's buffers, and hundreds of those lengthen every pause of the garbage
 * collector.
 */
@Component
class FairConnections implements WebServerFactoryCustomizer<TomcatServletWebServerFactory> {
    /** Eight for each browser in a school of 300, where a browser opens six. */
    static final int MOST = 2400;

    private final Pace pace;
    private final ServerProperties server;

    FairConnections(Pace pace, ServerProperties server) {
        this.pace = pace;
        this.server = server;
    }

    @Override
    public void customize(TomcatServletWebServerFactory tomcat) {
        // A proxy's connections carry everyone's requests, and whose is not known until one has been read.
        if (!StringUtils.hasText(server.getTomcat().getRemoteip().getInternalProxies())) {
            tomcat.setProtocol(Protocol.class.getName());
            tomcat.addProtocolHandlerCustomizers(handler -> ((Protocol) handler).endpoint.pace = pace);
        }
    }

    /** Tomcat makes this from its name. */
    public static final class Protocol extends Http11NioProtocol {
        private final Endpoint endpoint = (Endpoint) getEndpoint();

        public Protocol() {
            super(new Endpoint());
        }
    }

    private static final class Endpoint extends NioEndpoint {
        private @Nullable Pace pace;

        Endpoint() {
            // Even an idle connection holds these, which by default take 16 KB.
            socketProperties.setAppReadBufSize(2048);
            socketProperties.setAppWriteBufSize(4096);
        }

        /** Tomcat calls this with each new connection. */
        @Override
        protected boolean setSocketOptions(SocketChannel socket) {
            Network from = Network.at(socket.socket().getInetAddress().getHostAddress());
            if (connections.size() >= MOST && heldBy(from) >= MOST) {
                destroySocket(socket);
                return false;
            }
            return super.setSocketOptions(socket);
        }

        /** Until this hands a readable connection on, Tomcat neither reports it again nor times it out. */
        @Override
        public boolean processSocket(SocketWrapperBase<NioChannel> socket, SocketEvent event, boolean dispatch) {
            boolean isNewRequest = event == SocketEvent.OPEN_READ && socket.getCurrentProcessor() == null;
            return (isNewRequest && pace != null && pace.defer(networkOf(socket), () -> read(socket)))
                    || super.processSocket(socket, event, dispatch);
        }

        private void read(SocketWrapperBase<NioChannel> socket) {
            if (!super.processSocket(socket, SocketEvent.OPEN_READ, true)) {
                socket.close();
            }
        }

        private long heldBy(Network from) {
            return connections.values().stream()
                    .map(Endpoint::networkOf)
                    .filter(from::equals)
                    .count();
        }

        /** A connection that has just closed has no address. */
        private static Network networkOf(SocketWrapperBase<NioChannel> socket) {
            return Network.at(String.valueOf(socket.getRemoteAddr()));
        }
    }
}
