package rpsls.replay;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.spring.annotation.SpringComponent;
import java.util.Optional;
import rpsls.shell.page.FirstScreen;
import rpsls.ui.PublicAddresses;

/** A result before it is live. */
@SpringComponent
record ResultScreen(Replays replays, PublicAddresses addresses) implements FirstScreen {
    @Override
    public Class<?> page() {
        return ReplayView.class;
    }

    @Override
    public Optional<Component> create(Visit visit) {
        ReplayView view = new ReplayView(visit.viewer(), replays, addresses);
        view.open(visit.route(), visit.query());
        return Optional.of(view);
    }
}
