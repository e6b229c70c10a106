/** The daily puzzle: one secret habit for everybody, fifteen rounds against it, and one guess at what it is. */
@NullMarked
package rpsls.daily;

import org.jspecify.annotations.NullMarked;
