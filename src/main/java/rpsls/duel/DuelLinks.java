package rpsls.duel;

import static rpsls.ui.Routes.urlOf;
import static rpsls.ui.Words.say;

import com.vaadin.flow.router.NavigationState;
import java.util.Locale;
import java.util.Optional;
import org.springframework.stereotype.Component;
import rpsls.board.ReplayLabels;
import rpsls.match.MatchId;
import rpsls.match.Snapshot;
import rpsls.player.PlayerId;
import rpsls.shell.LinkPreview;
import rpsls.ui.Routes;
import rpsls.ui.Words;

/** Says what a link to a duel leads to: in a chat app's preview of the invite, and on the duel's replay. */
@Component
record DuelLinks(DuelReader reader) implements LinkPreview.Source, ReplayLabels.Source {

    private static final PlayerId NOBODY = new PlayerId("");

    @Override
    public Optional<LinkPreview> preview(NavigationState page, Locale language) {
        if (page.getNavigationTarget() != DuelView.class) {
            return Optional.empty();
        }
        return reader.read(MatchId.in(Routes.idIn(page.getRouteParameters())), NOBODY)
                .map(duel -> new LinkPreview(
                        Lobby.challenge(duel.host(), language),
                        Words.sayIn(language, "invite.preview", Lobby.terms(duel.board(), language))));
    }

    @Override
    public Optional<ReplayLabels> labels(Snapshot match) {
        return reader.read(match.matchId(), NOBODY)
                .map(duel -> new ReplayLabels(
                        say("replay.duel"), duel.names(match), say("nav.duel"), urlOf(InviteView.class)));
    }
}
