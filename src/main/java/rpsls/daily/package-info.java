/**
 * The daily puzzle: one secret habit for everybody, fifteen rounds against it, and one guess at what it is. A player has
 * one try at each day's puzzle. {@code Tries} changes them, {@code TryReader} reads them and the record that they make,
 * and {@code DailyView} is the page.
 */
@NullMarked
package rpsls.daily;

import org.jspecify.annotations.NullMarked;
