package rpsls.daily;

import static rpsls.ui.Components.styled;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.router.QueryParameters;
import com.vaadin.flow.spring.annotation.SpringComponent;
import java.util.Optional;
import rpsls.shell.page.FirstScreen;
import rpsls.ui.PublicAddresses;

/** The puzzle before it is live. */
@SpringComponent
record DailyScreen(TryReader reader, PublicAddresses addresses) implements FirstScreen {
    @Override
    public Class<?> page() {
        return DailyView.class;
    }

    @Override
    public Optional<Component> create(Visit visit) {
        return reader.upcoming(
                        visit.viewer(), PuzzleAddress.of(visit.route(), QueryParameters.fromString(visit.query())))
                .map(daily -> {
                    DailyBoard board = new DailyBoard(DailyBoard.Actions.NONE, addresses.current());
                    board.show(daily, Optional.empty());
                    return styled(new Div(board.component()), DailyBoard.PAGE_CLASSES);
                });
    }
}
