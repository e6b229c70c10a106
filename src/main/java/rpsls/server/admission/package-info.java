/** Who gets in when many ask: the shares of an address and of a session, and the places for tabs. */
@NullMarked
package rpsls.server.admission;

import org.jspecify.annotations.NullMarked;
