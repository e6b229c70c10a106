package rpsls.room.screen;

import com.vaadin.flow.component.HasElement;
import java.util.Optional;
import rpsls.room.RoomSnapshot;
import rpsls.room.game.Phase;
import rpsls.ui.Cue;

/** What a change in a room sounds and feels like. Only the host's page sounds, or a hall would be full of phones. */
final class RoomCues {

    private RoomCues() {}

    static void play(HasElement page, RoomSnapshot before, RoomSnapshot now) {
        if (now.hosting()) {
            forTheHall(before, now).ifPresent(cue -> cue.play(page));
        } else {
            forOne(before, now).ifPresent(cue -> cue.vibrate(page));
        }
    }

    /** Whether a game has just ended in a win that this page should celebrate. */
    static boolean celebrates(RoomSnapshot before, RoomSnapshot now) {
        boolean ownWin = !now.scoreboard().goal().picksLast()
                && now.scoreboard().chosen().filter(now::isOwn).isPresent();
        return before.room().phase() == Phase.PLAYING
                && now.room().phase() == Phase.FINISHED
                && (now.hosting() || ownWin);
    }

    static boolean reveals(RoomSnapshot before, RoomSnapshot now) {
        return before.scoreboard().game() == now.scoreboard().game()
                && before.scoreboard().rounds() < now.scoreboard().rounds();
    }

    private static Optional<Cue> forTheHall(RoomSnapshot before, RoomSnapshot now) {
        if (celebrates(before, now)) {
            return Optional.of(Cue.MATCH_WON);
        }
        if (reveals(before, now)) {
            int round = now.scoreboard().rounds();
            boolean someoneWon = now.scoreboard().entrants().stream()
                    .flatMap(entrant -> entrant.throwIn(round).stream())
                    .anyMatch(last -> last.net() > 0);
            return Optional.of(someoneWon ? Cue.WIN : Cue.DRAW);
        }
        return Optional.of(Cue.YOUR_MOVE)
                .filter(cue ->
                        before.room().phase() == Phase.LOBBY && now.room().phase() == Phase.PLAYING);
    }

    private static Optional<Cue> forOne(RoomSnapshot before, RoomSnapshot now) {
        if (celebrates(before, now)) {
            return Optional.of(Cue.MATCH_WON);
        }
        return now.own()
                .filter(own -> reveals(before, now))
                .flatMap(own -> own.throwIn(now.scoreboard().rounds()))
                .map(last -> last.net() > 0 ? Cue.WIN : last.net() < 0 ? Cue.LOSS : Cue.DRAW)
                .or(() -> Optional.of(Cue.YOUR_MOVE)
                        .filter(cue -> now.state() == RoomSnapshot.State.CHOOSING && before.state() != now.state()));
    }
}
