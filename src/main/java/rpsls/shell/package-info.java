/** What surrounds every view: the page and its toolbar, settings, the rules, error pages and live updates. */
@NullMarked
package rpsls.shell;

import org.jspecify.annotations.NullMarked;
