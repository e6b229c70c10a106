package rpsls.room;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.spring.annotation.SpringComponent;
import java.util.Optional;
import rpsls.player.Players;
import rpsls.room.WrongCodes.AskedIn;
import rpsls.room.WrongCodes.Asker;
import rpsls.shell.NameField;
import rpsls.shell.page.FirstScreen;
import rpsls.ui.Components;
import rpsls.ui.PublicAddresses;
import rpsls.ui.Routes;

/** A room before it is live. */
@SpringComponent
record RoomScreen(RoomReader reader, Players players, PublicAddresses addresses) implements FirstScreen {
    @Override
    public Class<?> page() {
        return RoomView.class;
    }

    @Override
    public Optional<Component> create(Visit visit) {
        return Optional.of(RoomCode.in(Routes.idIn(visit.route())))
                .filter(code -> reader.exists(code, Asker.current(visit.viewer(), AskedIn.HTML)))
                .flatMap(code -> reader.read(code, visit.viewer()))
                .map(room -> {
                    RoomBoard board = new RoomBoard(
                            RoomBoard.Actions.NONE, new NameField(visit.viewer(), players), addresses.current());
                    board.show(room);
                    return Components.box("fills", board);
                });
    }
}
