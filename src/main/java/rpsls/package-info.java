/** Rock Paper Scissors Lizard Spock as a web app. {@code docs/architecture.md} maps the packages below. */
@NullMarked
package rpsls;

import org.jspecify.annotations.NullMarked;
