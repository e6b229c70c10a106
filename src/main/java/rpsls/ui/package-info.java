/** Widgets and helpers that know nothing of the game. */
@NullMarked
package rpsls.ui;

import org.jspecify.annotations.NullMarked;
