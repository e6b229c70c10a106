/**
 * The one language of habits, which the Creature of Habit, the ladder's rivals and the daily puzzle all follow. Whoever has
 * a habit is the guest, so "yours" is the host's weapon and "its own" the guest's.
 */
@NullMarked
package rpsls.opponent.habit;

import org.jspecify.annotations.NullMarked;
