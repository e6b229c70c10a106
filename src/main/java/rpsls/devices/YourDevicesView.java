package rpsls.devices;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.router.PageTitle;
import com.vaadin.flow.router.Route;
import rpsls.player.PlayerId;
import rpsls.shell.MainLayout;

/** The devices card of the stats page by itself, for Settings to lead to. */
@Route(value = "stats/devices", layout = MainLayout.class)
@PageTitle("device.title")
public final class YourDevicesView extends Div {

    YourDevicesView(PlayerId player, DevicesCard devices) {
        addClassNames("page", "narrow");
        add(devices.create(player));
    }
}
