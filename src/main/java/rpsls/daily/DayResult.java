package rpsls.daily;

/** How a player did in a day's puzzle, which spoils nothing. */
public record DayResult(int wins, boolean named, boolean late) {}
