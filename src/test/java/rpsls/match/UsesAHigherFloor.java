package rpsls.match;

import rpsls.ui.Icon;

/** For {@code ArchitectureTest} to find. */
public interface UsesAHigherFloor {
    Icon widget();
}
