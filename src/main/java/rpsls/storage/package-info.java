/** The database. This package alone knows SQLite from PostgreSQL, and it carries notices of change between nodes. */
@NullMarked
package rpsls.storage;

import org.jspecify.annotations.NullMarked;
