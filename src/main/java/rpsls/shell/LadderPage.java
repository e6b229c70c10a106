package rpsls.shell;

/** The page of the ladder, by which another feature can link to it. */
public interface LadderPage {}
