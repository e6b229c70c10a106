package rpsls.shell;

import static rpsls.rules.Weapon.SPOCK;
import static rpsls.ui.Address.urlOf;
import static rpsls.ui.Components.styled;
import static rpsls.ui.Components.write;
import static rpsls.ui.Words.say;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.HasElement;
import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H1;
import com.vaadin.flow.component.html.Header;
import com.vaadin.flow.component.html.Main;
import com.vaadin.flow.component.html.Nav;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.router.AfterNavigationEvent;
import com.vaadin.flow.router.AfterNavigationObserver;
import com.vaadin.flow.router.Location;
import com.vaadin.flow.router.Menu;
import com.vaadin.flow.router.MenuData;
import com.vaadin.flow.router.PageTitle;
import com.vaadin.flow.router.RouteConfiguration;
import com.vaadin.flow.router.RouterLayout;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.vaadin.lineawesome.LineAwesomeIcon;
import rpsls.board.WeaponIcons;
import rpsls.player.PlayerId;
import rpsls.player.Players;
import rpsls.text.Languages;
import rpsls.ui.Icon;
import rpsls.ui.LightButton;

/** The toolbar, and the page under it. The titles in a view's {@link Menu} and {@link PageTitle} are keys in the bundles. */
public final class MainLayout extends Div implements RouterLayout, AfterNavigationObserver {

    private static final String IN_THIS_TAB = "!event.ctrlKey && !event.metaKey && !event.shiftKey";

    private final Nav nav = new Nav();
    private final Main main = new Main();
    private Optional<String> alert = Optional.empty();

    MainLayout(
            PlayerId player,
            Players players,
            Languages languages,
            List<MenuBadge> badges,
            List<StatsSection> sections) {
        addClassName("frame");
        H1 brand = new H1(
                new Icon(WeaponIcons.of(SPOCK)),
                styled(label("app.name"), "long"),
                styled(label("app.short-name"), "short"));

        RouteConfiguration.forApplicationScope().getAvailableRoutes().stream()
                .filter(route -> route.getMenuData() != null)
                .sorted(Comparator.comparing(route -> route.getMenuData().order()))
                .forEach(route -> nav.add(link(route.getNavigationTarget(), route.getMenuData(), badges)));
        nav.add(new LightButton("settings", say("nav.settings"))
                .withIcon(LineAwesomeIcon.COG_SOLID)
                .onClick(() -> new SettingsDialog(player, players, languages, sections).open()));
        add(styled(new Header(styled(brand, "brand"), nav), "toolbar"), main);
    }

    private static Anchor link(Class<?> page, MenuData entry, List<MenuBadge> badges) {
        Anchor link = new Anchor(orRoot(urlOf(page)), new Icon(entry.icon()), label(entry.title()));
        badges.stream()
                .filter(badge -> badge.page() == page)
                .forEach(badge -> link.getElement().appendChild(badge.getElement()));
        if (page == RulesView.class) {
            link.setRouterIgnore(true);
            link.getElement()
                    .addEventListener("click", click -> Rules.openDialog())
                    .setFilter(IN_THIS_TAB)
                    .preventDefault();
        }
        return link;
    }

    private static Span label(String key) {
        return write(new Span(), say(key));
    }

    private static String orRoot(String address) {
        return address.isEmpty() ? "." : address;
    }

    @Override
    public void afterNavigation(AfterNavigationEvent event) {
        markSection(event.getLocation());
        showInTitle(alert);
    }

    /** Puts a text in place of the page's own title, or with none takes it away again. */
    public void showInTitle(Optional<String> text) {
        alert = text;
        // Last of all, because the router sets the key itself after every observer has run.
        getUI().ifPresent(ui -> ui.beforeClientResponse(
                this, context -> ui.getPage().setTitle(alert.orElseGet(() -> titleOf(ui.getCurrentView())))));
    }

    private static String titleOf(Component view) {
        PageTitle title = view.getClass().getAnnotation(PageTitle.class);
        return title == null ? say("app.name") : say("app.page-title", say(title.value()));
    }

    void markSection(Location page) {
        String section = orRoot(page.getFirstSegment());
        nav.getChildren()
                .filter(Anchor.class::isInstance)
                .map(Anchor.class::cast)
                .forEach(link -> link.getElement()
                        .setAttribute("aria-current", link.getHref().equals(section) ? "page" : "false"));
    }

    @Override
    public void showRouterLayoutContent(HasElement content) {
        main.getElement().appendChild(content.getElement());
    }
}
