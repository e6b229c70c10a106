package rpsls.solo;

import rpsls.match.Snapshot;
import rpsls.match.SoloSettings;

/** What the front page shows. */
record SoloSnapshot(Snapshot board, SoloSettings settings) {}
