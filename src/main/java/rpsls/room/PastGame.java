package rpsls.room;

import java.time.Instant;
import rpsls.player.Label;
import rpsls.rules.Melee;

/** A finished game: what it was for, who was picked, and when. In a points game that is whoever came first. */
record PastGame(Melee.Goal goal, String question, Label picked, Instant endedAt) {}
