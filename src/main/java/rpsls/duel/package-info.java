/**
 * Play against a friend: invites and challenges, the duel's rules and page, and telling a player that it is their move.
 */
@NullMarked
package rpsls.duel;

import org.jspecify.annotations.NullMarked;
