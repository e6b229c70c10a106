package rpsls.duel;

import java.util.List;
import java.util.Optional;
import org.springframework.stereotype.Component;
import rpsls.match.Matches;
import rpsls.player.PlayerId;
import rpsls.ui.LinkPreview;
import rpsls.ui.Words;

/** Makes an invite unfurl in a chat app as who challenges you to what. */
@Component
class InvitePreview implements LinkPreview {

    private static final PlayerId NOBODY = new PlayerId("");

    private final DuelReader reader;

    InvitePreview(DuelReader reader) {
        this.reader = reader;
    }

    @Override
    public Optional<Preview> of(List<String> path, Words words) {
        if (path.size() != 2 || !path.get(0).equals("duel")) {
            return Optional.empty();
        }
        return reader.read(Matches.idIn(path.get(1)), NOBODY)
                .map(duel -> new Preview(
                        Lobby.challenge(duel.host(), words),
                        words.get("invite.preview", Lobby.terms(duel.board(), words))));
    }
}
