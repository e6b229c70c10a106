/** The HTML that a browser gets first, and the files that it names. */
@NullMarked
package rpsls.shell.page;

import org.jspecify.annotations.NullMarked;
