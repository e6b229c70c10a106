package rpsls.duel;

import static rpsls.ui.Address.urlOf;
import static rpsls.ui.Words.isolated;
import static rpsls.ui.Words.say;

import java.util.Optional;
import org.springframework.stereotype.Component;
import rpsls.board.GameWords;
import rpsls.board.ReplayLabels;
import rpsls.board.SideNames;
import rpsls.match.MatchId;
import rpsls.match.Snapshot;
import rpsls.player.PlayerId;
import rpsls.shell.preview.LinkPreview;
import rpsls.shell.preview.Picture;
import rpsls.ui.Address;

/** Says what a link to a duel leads to: in a chat app's preview of the invite, and on the duel's replay. */
@Component
class DuelLinks implements LinkPreview.Source, ReplayLabels.Source {

    private final DuelReader reader;

    DuelLinks(DuelReader reader) {
        this.reader = reader;
    }

    @Override
    public Optional<LinkPreview> preview(Address address) {
        if (address.page() != DuelView.class) {
            return Optional.empty();
        }
        return Optional.of(reader.latest(MatchId.in(address.id()), PlayerId.NOBODY)
                .map(DuelLinks::preview)
                .orElseGet(() -> deadEnd("unknown")));
    }

    private static LinkPreview preview(DuelSnapshot duel) {
        String terms = InvitePanels.terms(duel.board());
        if (duel.stage() == DuelSnapshot.Stage.JOINED) {
            return new LinkPreview(
                    say(duel.board().status().isOver() ? "duel.preview.over" : "duel.preview.under-way"),
                    say("duel.preview", terms),
                    Picture.of(duel.board()));
        }
        return InvitePanels.deadEnd(duel)
                .map(DuelLinks::deadEnd)
                .orElseGet(() -> new LinkPreview(
                        InvitePanels.from(duel.host()),
                        say(InvitePanels.kind(duel) + ".preview", terms),
                        Picture.Motif.FACE_OFF));
    }

    private static LinkPreview deadEnd(String reason) {
        return new LinkPreview(
                say("invite." + reason + ".title"), say("invite." + reason + ".text"), Picture.Motif.WEAPONS);
    }

    @Override
    public Optional<ReplayLabels> labels(Snapshot match, PlayerId viewer) {
        return reader.read(match.matchId(), PlayerId.NOBODY).map(duel -> {
            SideNames names = duel.names(match);
            String headline =
                    say("duel.against", isolated(names.left()), GameWords.score(match), isolated(names.right()));
            return new ReplayLabels(
                    say("replay.duel"), headline, names, say("nav.duel"), urlOf(FriendsView.class), Optional.empty());
        });
    }
}
