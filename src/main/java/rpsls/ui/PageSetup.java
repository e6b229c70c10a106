package rpsls.ui;

import static java.util.Objects.requireNonNullElse;

import com.vaadin.flow.component.UI;
import com.vaadin.flow.server.CustomizedSystemMessages;
import com.vaadin.flow.server.HttpStatusCode;
import com.vaadin.flow.server.ServiceInitEvent;
import com.vaadin.flow.server.SystemMessages;
import com.vaadin.flow.server.VaadinRequest;
import com.vaadin.flow.server.VaadinServiceInitListener;
import com.vaadin.flow.server.communication.IndexHtmlResponse;
import com.vaadin.flow.spring.annotation.SpringComponent;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jsoup.nodes.Document;
import org.springframework.dao.DataAccessException;
import org.springframework.http.HttpHeaders;
import rpsls.player.Language;
import rpsls.player.Players;
import rpsls.player.Preferences;

/** Prepares each page for its player: first the HTML that is served, then the UI that comes to life in it. */
@SpringComponent
class PageSetup implements VaadinServiceInitListener {

    private final Players players;

    private final List<LinkPreview> previews;

    PageSetup(Players players, List<LinkPreview> previews) {
        this.previews = previews;
        this.players = players;
    }

    @Override
    public void serviceInit(ServiceInitEvent event) {
        event.addIndexHtmlRequestListener(this::prepareHtml);
        event.getSource().addSessionInitListener(init -> init.getSession().setErrorHandler(new Failures()));
        event.getSource().setSystemMessagesProvider(info -> systemMessages(Words.in(info.getLocale())));
        event.getSource().addUIInitListener(init -> prepareUi(init.getUI()));
    }

    private void prepareHtml(IndexHtmlResponse response) {
        VaadinRequest request = response.getVaadinRequest();
        String path = requireNonNullElse(request.getPathInfo(), "/");
        Preferences preferences = preferences(request);
        Language language = language(preferences, request);
        Words words = Words.in(language);
        Document page = response.getDocument();
        describe(page, preview(path, words));
        page.expectFirst("html")
                .attr("lang", language.slug())
                .attr("data-scheme", preferences.colorScheme().slug());

        page.body().appendElement("noscript").text(words.get("app.needs-scripts"));
        if (request.getService()
                .getRouter()
                .resolveNavigationTarget(path, Map.of())
                .isEmpty()) {
            response.getVaadinResponse().setStatus(HttpStatusCode.NOT_FOUND.getCode());
        }
    }

    private static void describe(Document page, LinkPreview.Preview preview) {
        page.title(preview.title());
        page.head().appendElement("meta").attr("name", "description").attr("content", preview.description());
        page.head().appendElement("meta").attr("property", "og:title").attr("content", preview.title());
        page.head().appendElement("meta").attr("property", "og:description").attr("content", preview.description());
    }

    private LinkPreview.Preview preview(String path, Words words) {
        List<String> segments =
                Stream.of(path.split("/")).filter(segment -> !segment.isEmpty()).toList();
        return ifStorageAllows(() -> previews.stream()
                        .flatMap(source -> source.of(segments, words).stream())
                        .findFirst())
                .orElseGet(() -> new LinkPreview.Preview(words.get("app.name"), words.get("app.description")));
    }

    private void prepareUi(UI ui) {
        VaadinRequest request = VaadinRequest.getCurrent();
        Preferences preferences = preferences(request);
        Language language = language(preferences, request);
        ui.getSession().setLocale(language.locale());
        ui.setLocale(language.locale());
        BrowserScripts.prepare(ui, Words.in(language), preferences.colorScheme());
    }

    /** Without the header, the servlet container would offer the server's own locale as the browser's. */
    private static Language language(Preferences preferences, VaadinRequest request) {
        boolean asked = request.getHeader(HttpHeaders.ACCEPT_LANGUAGE) != null;
        return preferences
                .language()
                .orElseGet(() -> Language.firstOf(asked ? Collections.list(request.getLocales()) : List.of()));
    }

    /** A lost session is no news: the page reloads without a banner and finds the match where it was. */
    private static SystemMessages systemMessages(Words words) {
        CustomizedSystemMessages messages = new CustomizedSystemMessages();
        messages.setSessionExpiredNotificationEnabled(false);
        messages.setCookiesDisabledNotificationEnabled(false);
        messages.setInternalErrorCaption(words.get("failure.title"));
        messages.setInternalErrorMessage(words.get("failure.unexpected"));
        return messages;
    }

    private Preferences preferences(VaadinRequest request) {
        return ifStorageAllows(() -> Identity.of(request).map(players::preferences))
                .orElse(Preferences.DEFAULT);
    }

    /** With storage out of reach the page still loads, so that a view can say what is wrong. */
    private static <T> Optional<T> ifStorageAllows(Supplier<Optional<T>> read) {
        try {
            return read.get();
        } catch (DataAccessException unreachable) {
            return Optional.empty();
        }
    }
}
