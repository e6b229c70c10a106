/** What surrounds the game on a server: limits, headers, and the pages that are served without Vaadin. */
@NullMarked
package rpsls.server;

import org.jspecify.annotations.NullMarked;
