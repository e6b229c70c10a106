package rpsls.ui;

/** What the two sides of a board are called. The side whose seat the snapshot is for stands on the left. */
public record Names(String left, String right) {}
