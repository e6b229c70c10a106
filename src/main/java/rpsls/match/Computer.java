package rpsls.match;

import rpsls.opponent.OpponentKind;

/** The computer in the guest's seat. */
public record Computer(OpponentKind kind) {}
