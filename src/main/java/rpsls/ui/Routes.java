package rpsls.ui;

import com.vaadin.flow.component.UI;
import com.vaadin.flow.router.Location;
import com.vaadin.flow.router.RouteConfiguration;
import com.vaadin.flow.router.RouteData;
import com.vaadin.flow.router.RouteParameters;

/** The addresses of pages, below the game's root. A page of another feature is named by an interface that it has. */
public final class Routes {

    private static final String ID = "id";

    private Routes() {}

    public static String urlOf(Class<?> page) {
        return urlOf(page, RouteParameters.empty());
    }

    /** For a page whose route has {@code :id} in it. */
    public static String urlOf(Class<?> page, Object id) {
        return urlOf(page, new RouteParameters(ID, id.toString()));
    }

    /** Changes the address in the browser, with no navigation and no new entry in its history. */
    public static void showAddress(String address) {
        UI.getCurrent().getPage().getHistory().replaceState(null, new Location(address), false);
    }

    public static String idIn(RouteParameters parameters) {
        return parameters.get(ID).orElseThrow();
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
