package rpsls.ui;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.UI;
import com.vaadin.flow.router.Location;
import com.vaadin.flow.router.QueryParameters;
import com.vaadin.flow.router.RouteConfiguration;
import com.vaadin.flow.router.RouteData;
import com.vaadin.flow.router.RouteParameters;

/**
 * What a browser has asked for.
 *
 * @param id what stands for {@code :id} in the page's route; empty if that has none
 */
public record Address(Class<? extends Component> page, String id, QueryParameters query) {
    private static final String ID = "id";

    public static Address of(Class<? extends Component> page, RouteParameters route, QueryParameters query) {
        return new Address(page, route.get(ID).orElse(""), query);
    }

    /** Where a page is, below the game's root. A page of another feature is named by an interface that it has. */
    public static String urlOf(Class<?> page) {
        return urlOf(page, RouteParameters.empty());
    }

    public static String urlOf(Class<?> page, Object id) {
        return urlOf(page, new RouteParameters(ID, id.toString()));
    }

    public static void goTo(Class<?> page, Object id) {
        UI.getCurrent().navigate(urlOf(page, id));
    }

    /** Changes the address in the browser, with no navigation and no new entry in its history. */
    public static void replace(String url) {
        UI.getCurrent().getPage().getHistory().replaceState(null, new Location(url), false);
    }

    private static String urlOf(Class<?> page, RouteParameters parameters) {
        RouteConfiguration routes = RouteConfiguration.forApplicationScope();
        return routes.getAvailableRoutes().stream()
                .map(RouteData::getNavigationTarget)
                .filter(page::isAssignableFrom)
                .map(view -> routes.getUrl(view, parameters))
                .findFirst()
                .orElseThrow();
    }
}
