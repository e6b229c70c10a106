/** The ladder: twelve rivals with a habit each, who are cracked in turn by five wins in a row. */
@NullMarked
package rpsls.ladder;

import org.jspecify.annotations.NullMarked;
