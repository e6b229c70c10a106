/** The computer players. Plain Java: they see revealed rounds and nothing else. */
@NullMarked
package rpsls.opponent;

import org.jspecify.annotations.NullMarked;
