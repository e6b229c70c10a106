/** Play against a friend: the invite, the duel's page, and keeping that page up to date. */
@NullMarked
package rpsls.duel;

import org.jspecify.annotations.NullMarked;
