package rpsls.match;

import java.time.Instant;
import rpsls.rules.Round;

/**
 * A revealed round.
 *
 * @param number counted from 1
 */
public record StoredRound(String matchId, int number, Instant playedAt, Round round) {}
