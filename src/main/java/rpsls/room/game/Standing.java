package rpsls.room.game;

/**
 * One line of the standings.
 *
 * @param place from 1. Until the game is over, those who are level share one
 * @param byLot whether they were level with another, and the lot decided
 */
public record Standing(int place, int number, int points, boolean byLot) {}
