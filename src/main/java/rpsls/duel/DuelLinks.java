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
        return Optional.of(reader.latest(MatchId.in(Routes.idIn(page.getRouteParameters())), NOBODY)
                .map(duel -> preview(duel, language))
                .orElseGet(() -> deadEnd("unknown", language)));
    }

    private static LinkPreview preview(DuelSnapshot duel, Locale language) {
        String terms = Lobby.terms(duel.board(), language);
        if (duel.stage() == DuelSnapshot.Stage.JOINED) {
            return new LinkPreview(
                    Words.sayIn(
                            language, duel.board().status().isOver() ? "duel.preview.over" : "duel.preview.under-way"),
                    Words.sayIn(language, "duel.preview", terms));
        }
        return Lobby.deadEnd(duel)
                .map(reason -> deadEnd(reason, language))
                .orElseGet(() -> new LinkPreview(
                        Lobby.from(duel.host(), language),
                        Words.sayIn(language, Lobby.kind(duel) + ".preview", terms)));
    }

    private static LinkPreview deadEnd(String reason, Locale language) {
        return new LinkPreview(
                Words.sayIn(language, "invite." + reason + ".title"),
                Words.sayIn(language, "invite." + reason + ".text"));
    }

    @Override
    public Optional<ReplayLabels> labels(Snapshot match) {
        return reader.read(match.matchId(), NOBODY)
                .map(duel -> new ReplayLabels(
                        say("replay.duel"), duel.names(match), say("nav.duel"), urlOf(FriendsView.class)));
    }
}
