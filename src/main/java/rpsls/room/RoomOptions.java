package rpsls.room;

import rpsls.rules.Melee;
import rpsls.rules.Variant;

/** What the maker of a room picks. An empty question is none. */
record RoomOptions(Melee.Goal goal, Variant variant, String question) {
    static final int LONGEST_QUESTION = 80;
}
