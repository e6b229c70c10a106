/** The database that several nodes can share: its URLs, its pool, notices between nodes, and the move to it. */
@NullMarked
package rpsls.storage.postgres;

import org.jspecify.annotations.NullMarked;
