/**
 * Play against a friend. {@code Duel} holds the rules. {@code Invites} and {@code Duels} change a duel, {@code Lapses}
 * ends what has waited too long, and {@code DuelReader} makes the snapshots for the duel's page and the Friends page.
 */
@NullMarked
package rpsls.duel;

import org.jspecify.annotations.NullMarked;
