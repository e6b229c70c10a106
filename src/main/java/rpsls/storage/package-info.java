/** SQL, transactions, migrations, outages and notices of change, as they are on either database. */
@NullMarked
package rpsls.storage;

import org.jspecify.annotations.NullMarked;
