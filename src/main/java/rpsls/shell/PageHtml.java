package rpsls.shell;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;
import static rpsls.ui.Words.say;

import com.vaadin.flow.router.Location;
import com.vaadin.flow.router.QueryParameters;
import com.vaadin.flow.router.Router;
import com.vaadin.flow.server.HttpStatusCode;
import com.vaadin.flow.server.ServiceInitEvent;
import com.vaadin.flow.server.VaadinServiceInitListener;
import com.vaadin.flow.server.VaadinServletRequest;
import com.vaadin.flow.server.communication.IndexHtmlResponse;
import com.vaadin.flow.spring.annotation.SpringComponent;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.jsoup.nodes.DataNode;
import org.jsoup.nodes.Document;
import org.jsoup.parser.Parser;
import org.springframework.web.util.UriUtils;
import rpsls.player.PlayerId;
import rpsls.player.Players;
import rpsls.shell.page.EarlyPage;
import rpsls.shell.preview.LinkPreview;
import rpsls.shell.preview.Picture;
import rpsls.text.Languages;
import rpsls.text.LegalLinks;
import rpsls.ui.Address;
import rpsls.ui.PublicAddresses;
import rpsls.ui.Words;

/** Fills in the HTML of a page for its player: the language, the preview, the first screen and the footer. */
@SpringComponent
class PageHtml implements VaadinServiceInitListener {

    private final Players players;
    private final Languages languages;
    private final PagePreferences chosen;
    private final PublicAddresses addresses;
    private final List<LinkPreview.Source> previews;
    private final EarlyPage early;
    private final LegalLinks legal;

    PageHtml(
            Players players,
            Languages languages,
            PagePreferences chosen,
            PublicAddresses addresses,
            List<LinkPreview.Source> previews,
            EarlyPage early,
            LegalLinks legal) {
        this.players = players;
        this.languages = languages;
        this.chosen = chosen;
        this.addresses = addresses;
        this.previews = previews;
        this.early = early;
        this.legal = legal;
    }

    @Override
    public void serviceInit(ServiceInitEvent event) {
        event.addIndexHtmlRequestListener(this::prepareHtml);
    }

    private void prepareHtml(IndexHtmlResponse response) {
        VaadinServletRequest request = (VaadinServletRequest) response.getVaadinRequest();
        String path = requireNonNullElse(request.getPathInfo(), "").replaceFirst("^/", "");
        String query = requireNonNullElse(request.getQueryString(), "");
        String url = UriUtils.encodePath(path, UTF_8) + (query.isEmpty() ? "" : "?" + query);
        Router router = request.getService().getRouter();
        Optional<Address> address = router.resolveNavigationTarget(path, Map.of())
                .map(to -> Address.of(
                        to.getNavigationTarget(), to.getRouteParameters(), QueryParameters.fromString(query)));
        PagePreferences.Look look = chosen.of(request);
        // Flow's copies of the HTML share one parser, whose table of tags is not safe for threads.
        Document page = response.getDocument().parser(Parser.htmlParser());
        page.expectFirst("html")
                .attr("lang", look.language().toLanguageTag())
                .attr("dir", Languages.direction(look.language()))
                .attr("data-scheme", look.scheme().slug());
        Words.in(look.language(), () -> {
            ifPossible(() -> address.flatMap(this::preview))
                    .orElseGet(() -> new LinkPreview(say("app.name"), say("app.description"), Picture.Motif.WEAPONS))
                    .addTo(page, addresses.current(), url);
            MainLayout layout = new MainLayout(PlayerId.NOBODY, players, languages, List.of(), List.of());
            layout.markSection(new Location(path, QueryParameters.empty()));
            ifPossible(() -> address.flatMap(asked -> firstScreen(asked, request)))
                    .ifPresent(layout::showRouterLayoutContent);
            early.fill(page, layout);
        });
        page.body().appendChild(new DataNode(legal.footer(look.language())));
        if (address.isEmpty()) {
            response.getVaadinResponse().setStatus(HttpStatusCode.NOT_FOUND.getCode());
        }
    }

    private Optional<LinkPreview> preview(Address address) {
        return previews.stream()
                .flatMap(source -> source.preview(address).stream())
                .findFirst();
    }

    private static Optional<Page<?>> firstScreen(Address address, VaadinServletRequest request) {
        if (!address.page().isAnnotationPresent(FirstScreen.class)
                || SessionPlayer.of(request).isEmpty()) {
            return Optional.empty();
        }
        Page<?> view = (Page<?>) request.getService().getInstantiator().createComponent(address.page());
        return view.showUpcoming(address) ? Optional.of(view) : Optional.empty();
    }

    /** With storage out of reach, or past a limit, the page still loads, so that a view can say what is wrong. */
    private static <T> Optional<T> ifPossible(Supplier<Optional<T>> read) {
        try {
            return read.get();
        } catch (RuntimeException failure) {
            if (Failures.isForeseen(failure)) {
                return Optional.empty();
            }
            throw failure;
        }
    }
}
