package rpsls.room;

import java.time.Instant;
import rpsls.player.Label;
import rpsls.room.game.Goal;

/** A finished game: what it was for, who was picked, and when. In a points game that is whoever came first. */
public record PastGame(Goal goal, String question, Label picked, Instant endedAt) {}
