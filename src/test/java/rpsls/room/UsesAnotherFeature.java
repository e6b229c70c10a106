package rpsls.room;

import rpsls.solo.GameView;

/** For {@code ArchitectureTest} to find. */
public interface UsesAnotherFeature {
    GameView soloPage();
}
