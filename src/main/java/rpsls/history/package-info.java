/** Looking back: stats, tells, replays, the export and being forgotten. It reads with SQL of its own. */
@NullMarked
package rpsls.history;

import org.jspecify.annotations.NullMarked;
