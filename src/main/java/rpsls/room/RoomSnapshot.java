package rpsls.room;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import rpsls.board.OpenRound;
import rpsls.player.Label;
import rpsls.rules.Slugged;
import rpsls.shell.LiveSnapshot;
import rpsls.shell.LiveSnapshot.Wait;

/**
 * A room as one viewer sees it.
 *
 * @param named the members that the page lists by name, which is all or none
 * @param standings everyone's, or in a large room the best few and the viewer's own
 * @param pastGames the latest first: all in the lobby, and after a game that game
 */
record RoomSnapshot(
        Room room,
        boolean hosting,
        Optional<Member> own,
        List<Member> named,
        List<Standing> standings,
        List<PastGame> pastGames,
        Optional<Pool> pool,
        Instant readAt)
        implements LiveSnapshot {
    enum State implements Slugged {
        LOBBY,
        CHOOSING,
        WAITING,
        OUT,
        WATCHING,
        FINISHED
    }

    @Override
    public Wait awaits() {
        return Wait.FOR_A_MOVE;
    }

    /** When the next of those whom this page minds will count as gone. */
    @Override
    public Instant steadyUntil() {
        Stream<Instant> host = own.isPresent() && !hosting ? Stream.of(room.hostGoneAt()) : Stream.empty();
        return LiveSnapshot.soonest(Stream.concat(named.stream().map(Member::goneAt), host), readAt);
    }

    State state() {
        return switch (room.stage()) {
            case LOBBY -> State.LOBBY;
            case FINISHED -> State.FINISHED;
            case PLAYING ->
                own.filter(Member::plays)
                        .map(member -> !member.isIn() ? State.OUT : member.hasThrown() ? State.WAITING : State.CHOOSING)
                        .orElse(State.WATCHING);
        };
    }

    boolean isAway(Member member) {
        return !member.goneAt().isAfter(readAt) && !own.equals(Optional.of(member));
    }

    boolean mayTakeOver() {
        return !hosting && own.isPresent() && !room.hostGoneAt().isAfter(readAt);
    }

    Optional<Duration> timeLeft() {
        return room.deadline().map(deadline -> Duration.between(readAt, deadline));
    }

    /** The one who was picked, once the game is over. */
    Optional<Label> chosen() {
        return pastGames.stream()
                .findFirst()
                .filter(game -> room.stage() == Room.Stage.FINISHED)
                .map(PastGame::picked);
    }

    boolean isOwn(Label label) {
        return own.filter(member -> member.number() == label.number()).isPresent();
    }

    OpenRound openRound() {
        String game = String.valueOf(room.game());
        State state = state();
        return new OpenRound(
                game, room.rounds(), room.options().variant(), state == State.CHOOSING, state == State.WAITING);
    }

    static Room.Moment momentOf(OpenRound round) {
        return new Room.Moment(Integer.parseInt(round.of()), round.revealed());
    }
}
