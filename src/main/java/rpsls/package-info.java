/** The entry point, the settings, and what the game knows of where it runs. */
@NullMarked
package rpsls;

import org.jspecify.annotations.NullMarked;
