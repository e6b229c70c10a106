package rpsls.rules;

import java.util.Optional;

/** What comes of a move: the next match, or the reason why not. */
public sealed interface MoveResult {

    /** It reveals a round if the other seat had already moved. */
    record Accepted(Match next, Optional<Round> revealed) implements MoveResult {}

    record Refused(Refusal reason) implements MoveResult {}
}
