/** What the pages share: the frame and its toolbar, the board and its parts, the rules diagram, and the wording. */
@NullMarked
package rpsls.ui;

import org.jspecify.annotations.NullMarked;
