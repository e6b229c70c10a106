package rpsls.solo;

import static rpsls.ui.Components.styled;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.router.QueryParameters;
import com.vaadin.flow.spring.annotation.SpringComponent;
import java.util.Optional;
import rpsls.shell.page.FirstScreen;
import rpsls.ui.PublicAddresses;

/** The front page before it is live. */
@SpringComponent
record SoloScreen(SoloReader reader, Debriefs debriefs, PublicAddresses addresses) implements FirstScreen {
    @Override
    public Class<?> page() {
        return GameView.class;
    }

    @Override
    public Optional<Component> create(Visit visit) {
        SoloBoard board = new SoloBoard(visit.viewer(), debriefs, addresses, SoloBoard.Actions.NONE);
        board.show(
                reader.upcoming(visit.viewer(), new AddressSettings(QueryParameters.fromString(visit.query()))), true);
        return Optional.of(styled(new Div(board.component()), SoloBoard.PAGE_CLASSES));
    }
}
