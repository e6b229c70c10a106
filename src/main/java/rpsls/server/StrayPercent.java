package rpsls.server;

import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import org.apache.catalina.connector.Request;
import org.apache.catalina.connector.Response;
import org.apache.catalina.valves.ValveBase;
import org.springframework.boot.web.embedded.tomcat.TomcatServletWebServerFactory;
import org.springframework.boot.web.server.WebServerFactoryCustomizer;
import org.springframework.http.HttpHeaders;
import org.springframework.stereotype.Component;

/**
 * Tomcat refuses a path with a stray % before any filter sees it. This escapes it, and {@link MangledLinks} does the
 * rest.
 */
@Component
class StrayPercent implements WebServerFactoryCustomizer<TomcatServletWebServerFactory> {

    @Override
    public void customize(TomcatServletWebServerFactory tomcat) {
        tomcat.addEngineValves(new ValveBase(true) {
            @Override
            public void invoke(Request request, Response response) throws IOException, ServletException {
                String sent = String.valueOf(request.getRequestURI());
                String mended = response.isError() ? MangledLinks.mendEscapes(sent) : sent;
                // After two slashes, a browser would take the path for another site.
                if (mended.equals(sent) || !sent.matches("/[^/\\\\].*")) {
                    getNext().invoke(request, response);
                } else {
                    String query = Requests.query(request);
                    response.setStatus(HttpServletResponse.SC_FOUND);
                    response.setHeader(HttpHeaders.LOCATION, mended + (query.isEmpty() ? "" : "?" + query));
                }
            }
        });
    }
}
