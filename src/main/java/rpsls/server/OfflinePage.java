package rpsls.server;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;

/** The page that the service worker keeps for when there is no connection. */
@Controller
class OfflinePage {

    @GetMapping("/offline.html")
    void show(HttpServletRequest request, HttpServletResponse response) throws IOException {
        PlainPage.send(request, response, HttpServletResponse.SC_OK, "offline", "");
    }
}
