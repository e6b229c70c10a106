package rpsls.board;

/** The page that plays a match back, for other features to link to. */
public interface ReplayPage {}
