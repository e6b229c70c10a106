package rpsls.room;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import rpsls.board.OpenRound;
import rpsls.rules.Slugged;
import rpsls.shell.LiveSnapshot;

/**
 * A room as one viewer sees it.
 *
 * @param named the members that the page lists by name, which is all or none
 * @param chosen the one who was picked, once the game is over
 */
record RoomSnapshot(
        Room room,
        boolean hosting,
        Optional<Member> own,
        List<Member> named,
        Optional<Member> chosen,
        boolean mayTakeOver)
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

    @Override
    public Instant steadyUntil() {
        return hosting || own.isEmpty() || mayTakeOver ? Instant.MAX : room.hostGoneAt();
    }

    State state() {
        return switch (room.stage()) {
            case LOBBY -> State.LOBBY;
            case FINISHED -> State.FINISHED;
            case PLAYING ->
                own.map(member -> switch (member.role()) {
                            case IN -> member.hasThrown() ? State.WAITING : State.CHOOSING;
                            case OUT -> State.OUT;
                            case NEXT -> State.WATCHING;
                        })
                        .orElse(State.WATCHING);
        };
    }

    boolean isChosen() {
        return chosen.isPresent() && chosen.map(Member::number).equals(own.map(Member::number));
    }

    OpenRound openRound() {
        return new OpenRound(
                String.valueOf(room.game()),
                room.rounds(),
                room.options().variant(),
                state() == State.CHOOSING,
                state() == State.WAITING);
    }

    static Room.Moment momentOf(OpenRound round) {
        return new Room.Moment(Integer.parseInt(round.of()), round.revealed());
    }
}
