/** What surrounds the game on a server: storage set-up, and the pages that are served without Vaadin. */
@NullMarked
package rpsls.server;

import org.jspecify.annotations.NullMarked;
