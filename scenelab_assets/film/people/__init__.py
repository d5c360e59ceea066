"""Bodies: their builds, poses and gestures, and where their joints are."""
