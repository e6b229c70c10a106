/**
 * Circles: groups of friends who compare their daily puzzles, week by week. This package builds on {@link rpsls.daily},
 * which knows it only as {@link rpsls.daily.CircleCards}.
 */
@NullMarked
package rpsls.daily.circle;

import org.jspecify.annotations.NullMarked;
