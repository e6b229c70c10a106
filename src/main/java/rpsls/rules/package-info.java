/** The game as immutable values: weapons, rounds and matches. Plain Java, with no clock, chance or storage. */
@NullMarked
package rpsls.rules;

import org.jspecify.annotations.NullMarked;
