package rpsls.duel;

import static rpsls.ui.Components.styled;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.spring.annotation.SpringComponent;
import java.util.Optional;
import rpsls.board.Board;
import rpsls.match.MatchId;
import rpsls.player.Players;
import rpsls.shell.NameField;
import rpsls.shell.page.FirstScreen;
import rpsls.ui.Routes;

/** An invite before it is live, for the friend who has been sent it. */
@SpringComponent
record InviteScreen(DuelReader reader, Players players) implements FirstScreen {
    @Override
    public Class<?> page() {
        return DuelView.class;
    }

    @Override
    public Optional<Component> create(Visit visit) {
        return reader.latest(MatchId.in(Routes.idIn(visit.route())), visit.viewer())
                .filter(duel -> duel.stage() == DuelSnapshot.Stage.INVITING
                        && duel.board().watching())
                .map(invite -> {
                    Board board = new Board(thrown -> {});
                    board.invite(InvitePanels.forGuest(invite, new NameField(visit.viewer(), players), () -> {}));
                    board.show(invite.board(), invite.names());
                    return styled(new Div(board), DuelBoard.PAGE_CLASSES);
                });
    }
}
