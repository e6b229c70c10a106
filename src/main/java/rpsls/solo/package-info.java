/** Play against the computer: the front page, and the session's state behind it. */
@NullMarked
package rpsls.solo;

import org.jspecify.annotations.NullMarked;
