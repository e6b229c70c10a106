/** The workings of the Mind Reader. Unlike the package above it, this one is not an API. */
@NullMarked
package rpsls.opponent.mind;

import org.jspecify.annotations.NullMarked;
