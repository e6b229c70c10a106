/**
 * The daily puzzle: one secret habit for everybody, to be cracked by five wins in a row. A player has
 * one try at each day's puzzle. {@code Tries} changes them, {@code TryReader} reads them and the record that they make,
 * and {@code DailyView} is the page.
 */
@NullMarked
package rpsls.daily;

import org.jspecify.annotations.NullMarked;
