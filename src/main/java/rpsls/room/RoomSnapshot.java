package rpsls.room;

import java.util.List;
import java.util.Optional;
import rpsls.board.Turn;
import rpsls.rules.Slugged;

/**
 * A room as one viewer sees it.
 *
 * @param named the places that the page lists by name, which is all or none
 * @param chosen the one who was picked, once the game is over
 */
record RoomSnapshot(
        Room room,
        boolean hosting,
        Optional<Place> own,
        List<Place> named,
        Optional<Place> chosen,
        boolean mayTakeOver) {
    enum State implements Slugged {
        LOBBY,
        CHOOSING,
        WAITING,
        OUT,
        WATCHING,
        FINISHED
    }

    State state() {
        return switch (room.stage()) {
            case LOBBY -> State.LOBBY;
            case FINISHED -> State.FINISHED;
            case PLAYING ->
                own.map(place -> switch (place.standing()) {
                            case IN -> place.hasThrown() ? State.WAITING : State.CHOOSING;
                            case OUT -> State.OUT;
                            case NEXT -> State.WATCHING;
                        })
                        .orElse(State.WATCHING);
        };
    }

    boolean isChosen() {
        return chosen.isPresent() && chosen.map(Place::number).equals(own.map(Place::number));
    }

    Turn turn() {
        return new Turn(
                String.valueOf(room.game()),
                room.rounds(),
                room.options().variant(),
                state() == State.CHOOSING,
                state() == State.WAITING);
    }

    static Room.Moment momentOf(Turn turn) {
        return new Room.Moment(Integer.parseInt(turn.of()), turn.revealed());
    }
}
