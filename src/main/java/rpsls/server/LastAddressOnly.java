package rpsls.server;

import jakarta.servlet.ServletException;
import java.io.IOException;
import java.util.Collections;
import org.apache.catalina.connector.Request;
import org.apache.catalina.connector.Response;
import org.apache.catalina.valves.ValveBase;
import org.springframework.boot.web.embedded.tomcat.TomcatServletWebServerFactory;
import org.springframework.boot.web.server.WebServerFactoryCustomizer;
import org.springframework.core.Ordered;

/**
 * Cuts a forwarded header down to its last address, which the proxy wrote. The visitor wrote any before it, and Tomcat
 * would take one of those whenever the last looks like a proxy's.
 */
final class LastAddressOnly implements WebServerFactoryCustomizer<TomcatServletWebServerFactory>, Ordered {

    private final String header;

    LastAddressOnly(String header) {
        this.header = header;
    }

    /** Comes before Spring Boot adds the valve that reads the header. */
    @Override
    public int getOrder() {
        return Ordered.HIGHEST_PRECEDENCE;
    }

    @Override
    public void customize(TomcatServletWebServerFactory tomcat) {
        tomcat.addEngineValves(new ValveBase(true) {
            @Override
            public void invoke(Request request, Response response) throws IOException, ServletException {
                String all = String.join(",", Collections.list(request.getHeaders(header)));
                if (all.contains(",")) {
                    String last = all.substring(all.lastIndexOf(',') + 1).strip();
                    request.getCoyoteRequest().getMimeHeaders().setValue(header).setString(last);
                }
                getNext().invoke(request, response);
            }
        });
    }
}
