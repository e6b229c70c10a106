package rpsls.duel;

import static rpsls.rules.Seat.HOST;
import static rpsls.ui.Address.urlOf;
import static rpsls.ui.Components.card;
import static rpsls.ui.Components.rows;
import static rpsls.ui.Components.withId;
import static rpsls.ui.Words.say;

import com.vaadin.flow.component.HasComponents;
import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.Section;
import java.util.stream.Stream;
import rpsls.board.GameWords;
import rpsls.match.Snapshot;
import rpsls.player.Name;
import rpsls.ui.Components;

/** The lists on the Friends page: what has news goes above the ways to begin a game, and the rest below it. */
final class FriendLists {

    private static final int MOST_FRIENDS = 20;

    private FriendLists() {}

    static void fill(HasComponents above, HasComponents below, DuelReader.Lists lists) {
        above.removeAll();
        below.removeAll();
        lists.duels().forEach((heading, duels) -> {
            Stream<Anchor> rows = duels.stream().map(FriendLists::row);
            (heading == Heading.THEIR_MOVE ? below : above)
                    .add(list("list-" + heading.slug(), say("duels." + heading.slug()), rows));
        });
        if (!lists.friends().isEmpty()) {
            below.add(list(
                    "friends",
                    say("duels.friends"),
                    lists.friends().stream().limit(MOST_FRIENDS).map(FriendLists::row)));
        }
    }

    private static Section list(String id, String title, Stream<Anchor> links) {
        return card(title, withId(rows(links), id));
    }

    private static Anchor row(DuelSnapshot duel) {
        Snapshot match = duel.board();
        boolean joined = duel.stage() == DuelSnapshot.Stage.JOINED;
        return Components.row(
                urlOf(DuelView.class, duel.id()),
                joined ? duel.names().right() : say(duel.challenge().isPresent() ? "duels.challenge" : "duels.invite"),
                InvitePanels.terms(match),
                joined && !duel.isBeingAnswered() && !duel.awaitsPlayback() ? GameWords.score(match) : "",
                state(duel));
    }

    private static String state(DuelSnapshot duel) {
        Snapshot match = duel.board();
        if (duel.stage() != DuelSnapshot.Stage.JOINED) {
            return say("duels." + duel.stage().slug());
        }
        if (duel.awaitsPlayback()) {
            return say("duels.answered");
        }
        if (duel.offeredRematch().isPresent()) {
            return say("rematch.waiting");
        }
        if (duel.isBeingAnswered()) {
            return say("duels.being-answered");
        }
        if (duel.wasTurnedDown()) {
            return say("duels.declined");
        }
        if (match.status().isOver()) {
            return match.result()
                    .map(GameWords::name)
                    .orElseGet(() -> say(duel.isLapsedChallenge() ? "duels.unfinished" : "duels.called-off"));
        }
        if (duel.allowed().contains(DuelAction.CLAIM)) {
            return say("duels.claimable");
        }
        return say(match.locked() == null ? "duel.your-move" : "duel.waiting");
    }

    private static Anchor row(Friend friend) {
        return Components.row(
                urlOf(DuelView.class, friend.latestDuel()),
                friend.name().map(Name::text).orElseGet(() -> say("side.friend")),
                say("duels.latest"),
                GameWords.score(friend.tally(), HOST),
                say("duels.matches-won"));
    }
}
