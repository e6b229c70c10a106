package rpsls.server;

import org.apache.catalina.connector.Connector;
import org.springframework.boot.web.embedded.tomcat.TomcatConnectorCustomizer;
import org.springframework.stereotype.Component;

/** Even an idle connection holds two buffers. At Tomcat's 8 KB each, a school's would take 30 MB of the heap. */
@Component
class ConnectionBuffers implements TomcatConnectorCustomizer {
    @Override
    public void customize(Connector connector) {
        connector.setProperty("socket.appReadBufSize", "2048");
        connector.setProperty("socket.appWriteBufSize", "4096");
    }
}
