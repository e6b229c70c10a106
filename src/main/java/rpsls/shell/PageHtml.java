package rpsls.shell;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;
import static rpsls.ui.Words.say;

import com.vaadin.flow.router.Location;
import com.vaadin.flow.router.NavigationState;
import com.vaadin.flow.router.QueryParameters;
import com.vaadin.flow.server.HttpStatusCode;
import com.vaadin.flow.server.ServiceInitEvent;
import com.vaadin.flow.server.VaadinRequest;
import com.vaadin.flow.server.VaadinServiceInitListener;
import com.vaadin.flow.server.VaadinServletRequest;
import com.vaadin.flow.server.communication.IndexHtmlResponse;
import com.vaadin.flow.spring.annotation.SpringComponent;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.jsoup.nodes.Document;
import org.springframework.dao.DataAccessException;
import org.springframework.web.util.UriUtils;
import rpsls.limits.LimitReached;
import rpsls.player.PlayerId;
import rpsls.player.Players;
import rpsls.shell.page.EarlyPage;
import rpsls.shell.page.FirstScreen;
import rpsls.shell.preview.LinkPreview;
import rpsls.shell.preview.Picture;
import rpsls.ui.PublicAddresses;
import rpsls.ui.Words;

/** Fills in the HTML of a page for its player: the language, the preview and the first screen. */
@SpringComponent
record PageHtml(
        Players players,
        Words words,
        PagePreferences chosen,
        PublicAddresses addresses,
        List<LinkPreview.Source> previews,
        List<FirstScreen> screens,
        EarlyPage early)
        implements VaadinServiceInitListener {
    @Override
    public void serviceInit(ServiceInitEvent event) {
        event.addIndexHtmlRequestListener(this::prepareHtml);
    }

    private void prepareHtml(IndexHtmlResponse response) {
        VaadinRequest request = response.getVaadinRequest();
        Optional<NavigationState> target = request.getService()
                .getRouter()
                .resolveNavigationTarget(requireNonNullElse(request.getPathInfo(), "/"), Map.of());
        PagePreferences.Look look = chosen.of(request);
        Locale language = look.language();
        Document page = response.getDocument();
        String query = requireNonNullElse(((VaadinServletRequest) request).getQueryString(), "");
        PlayerId viewer = SessionPlayer.of(request).orElse(PlayerId.NOBODY);
        Words.in(language, () -> {
            preview(target, query).addTo(page, addresses.current(), pathOf(request, query));
            early.fill(page, firstScreen(target, query, viewer));
        });
        page.expectFirst("html")
                .attr("lang", language.toLanguageTag())
                .attr("data-scheme", look.scheme().slug());
        page.body()
                .appendElement("noscript")
                .appendElement("p")
                .text(words.getTranslation("app.needs-scripts", language));
        if (target.isEmpty()) {
            response.getVaadinResponse().setStatus(HttpStatusCode.NOT_FOUND.getCode());
        }
    }

    private static String pathOf(VaadinRequest request, String query) {
        String path = requireNonNullElse(request.getPathInfo(), "").replaceFirst("^/", "");
        return UriUtils.encodePath(path, UTF_8) + (query.isEmpty() ? "" : "?" + query);
    }

    private LinkPreview preview(Optional<NavigationState> target, String query) {
        return target.flatMap(page -> ifStorageAllows(() -> previews.stream()
                        .flatMap(source -> source.preview(page, query).stream())
                        .findFirst()))
                .orElseGet(() -> new LinkPreview(say("app.name"), say("app.description"), Picture.Motif.WEAPONS));
    }

    private MainLayout firstScreen(Optional<NavigationState> target, String query, PlayerId viewer) {
        MainLayout layout = new MainLayout(viewer, players, words.languages(), List.of());
        layout.markSection(new Location(
                requireNonNullElse(VaadinRequest.getCurrent().getPathInfo(), ""), QueryParameters.empty()));
        target.flatMap(page -> ifStorageAllows(() -> screens.stream()
                        .filter(screen -> screen.page() == page.getNavigationTarget())
                        .findFirst()
                        .flatMap(screen ->
                                screen.create(new FirstScreen.Visit(page.getRouteParameters(), query, viewer)))))
                .ifPresent(layout::showRouterLayoutContent);
        return layout;
    }

    /** With storage out of reach, or past a limit, the page still loads, so that a view can say what is wrong. */
    private static <T> Optional<T> ifStorageAllows(Supplier<Optional<T>> read) {
        try {
            return read.get();
        } catch (DataAccessException | LimitReached forTheViewToTell) {
            return Optional.empty();
        }
    }
}
