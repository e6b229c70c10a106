/** The migrations that SQL cannot do. Flyway finds them by this package's name, beside the scripts in the folder of the same name. */
@NullMarked
package db.migration;

import org.jspecify.annotations.NullMarked;
