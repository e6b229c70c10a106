/** The languages that the game speaks, which are those that have a {@code messages} bundle. */
@NullMarked
package rpsls.text;

import org.jspecify.annotations.NullMarked;
