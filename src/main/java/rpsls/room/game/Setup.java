package rpsls.room.game;

import rpsls.rules.Variant;

/**
 * The options that the rules depend on.
 *
 * @param length the number of rounds, for a goal that has one
 * @param takesTurns whether those who have been picked sit out until everyone has been
 */
public record Setup(Goal goal, Variant variant, int length, boolean takesTurns) {}
