/** The embedded database: one file in the data folder, and the watch that is kept on it. */
@NullMarked
package rpsls.storage.sqlite;

import org.jspecify.annotations.NullMarked;
