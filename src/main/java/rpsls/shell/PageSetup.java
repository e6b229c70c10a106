package rpsls.shell;

import static java.util.Objects.requireNonNullElse;
import static rpsls.ui.Words.say;

import com.vaadin.flow.component.UI;
import com.vaadin.flow.router.Location;
import com.vaadin.flow.router.NavigationState;
import com.vaadin.flow.router.QueryParameters;
import com.vaadin.flow.server.CustomizedSystemMessages;
import com.vaadin.flow.server.HttpStatusCode;
import com.vaadin.flow.server.ServiceInitEvent;
import com.vaadin.flow.server.SystemMessages;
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
import rpsls.limits.LimitReached;
import rpsls.player.PlayerId;
import rpsls.player.Players;
import rpsls.player.Preferences;
import rpsls.shell.page.EarlyPage;
import rpsls.shell.page.FirstScreen;
import rpsls.shell.preview.LinkPreview;
import rpsls.shell.preview.Picture;
import rpsls.ui.PublicAddresses;
import rpsls.ui.Words;

/** Prepares each page for its player: first the HTML that is served, then the UI that comes to life in it. */
@SpringComponent
record PageSetup(
        Players players,
        Words words,
        PublicAddresses addresses,
        List<LinkPreview.Source> previews,
        List<FirstScreen> screens,
        EarlyPage early)
        implements VaadinServiceInitListener {

    @Override
    public void serviceInit(ServiceInitEvent event) {
        event.addIndexHtmlRequestListener(this::prepareHtml);
        event.getSource().addSessionInitListener(init -> init.getSession().setErrorHandler(new Failures()));
        event.getSource().setSystemMessagesProvider(info -> systemMessages(info.getLocale()));
        event.getSource().addUIInitListener(init -> prepareUi(init.getUI()));
    }

    private void prepareHtml(IndexHtmlResponse response) {
        VaadinRequest request = response.getVaadinRequest();
        Optional<NavigationState> target = request.getService()
                .getRouter()
                .resolveNavigationTarget(requireNonNullElse(request.getPathInfo(), "/"), Map.of());
        Preferences preferences = preferences(request);
        Locale language = words.languages().pick(preferences.language(), (VaadinServletRequest) request);
        Document page = response.getDocument();
        String query = requireNonNullElse(((VaadinServletRequest) request).getQueryString(), "");
        PlayerId viewer = SessionPlayer.of(request).orElse(PlayerId.NOBODY);
        Words.in(language, () -> {
            preview(target, query).addTo(page, addresses.current());
            early.fill(page, firstScreen(target, query, viewer));
        });
        page.expectFirst("html")
                .attr("lang", language.toLanguageTag())
                .attr("data-scheme", preferences.colorScheme().slug());
        page.body().appendElement("noscript").text(words.getTranslation("app.needs-scripts", language));
        if (target.isEmpty()) {
            response.getVaadinResponse().setStatus(HttpStatusCode.NOT_FOUND.getCode());
        }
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

    private void prepareUi(UI ui) {
        VaadinRequest request = VaadinRequest.getCurrent();
        Preferences preferences = preferences(request);
        Locale language = words.languages().pick(preferences.language(), (VaadinServletRequest) request);
        ui.getSession().setLocale(language);
        ui.setLocale(language);
        BrowserScripts.prepare(ui, preferences.colorScheme());
    }

    /** A lost session is no news: the page reloads without a banner and finds the match where it was. */
    private SystemMessages systemMessages(Locale language) {
        CustomizedSystemMessages messages = new CustomizedSystemMessages();
        messages.setSessionExpiredNotificationEnabled(false);
        messages.setCookiesDisabledNotificationEnabled(false);
        messages.setInternalErrorCaption(words.getTranslation("failure.title", language));
        messages.setInternalErrorMessage(words.getTranslation("failure.unexpected", language));
        return messages;
    }

    private Preferences preferences(VaadinRequest request) {
        return ifStorageAllows(() -> SessionPlayer.of(request).map(players::preferences))
                .orElse(Preferences.DEFAULT);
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
