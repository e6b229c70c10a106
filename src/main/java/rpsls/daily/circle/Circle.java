package rpsls.daily.circle;

import java.util.Optional;
import rpsls.player.Name;
import rpsls.storage.Change;

/** A group of friends who compare their puzzles, without its members. */
record Circle(CircleLink link, Optional<Name> name, int size) {
    static final int MOST_MEMBERS = 50;
    static final int MOST_FOR_A_PLAYER = 10;

    /** Someone has joined or left it, or has a new result. */
    record Changed(String id) implements Change {
        @Override
        public String topic() {
            return "circle " + id;
        }
    }

    String id() {
        return link.id();
    }

    boolean isFull() {
        return size >= MOST_MEMBERS;
    }
}
