/** What a link shows in a chat app: a few words, and a picture that is painted from shapes, so that it needs no font. */
@NullMarked
package rpsls.shell.preview;

import org.jspecify.annotations.NullMarked;
