package rpsls.room.game;

import rpsls.rules.Slugged;

/** What a group plays for. Rooms store it by name. */
public enum Goal implements Slugged {
    WINNER,
    LOSER,
    POINTS,
    KNOCKOUT;

    /** Whether the host sets how many rounds a game has. */
    public boolean hasLength() {
        return rules().hasLength();
    }

    /** Whether a game shows points and running standings, and picks nobody to sit out. */
    public boolean keepsScore() {
        return rules().keepsScore();
    }

    /** Whether the one whom a game picks comes last in its standings, and not first. */
    public boolean picksLast() {
        return rules().picksLast();
    }

    GoalRules rules() {
        return switch (this) {
            case WINNER -> new PickAWinner();
            case LOSER -> new PickALoser();
            case POINTS -> new PlayForPoints();
            case KNOCKOUT -> new Knockout();
        };
    }
}
