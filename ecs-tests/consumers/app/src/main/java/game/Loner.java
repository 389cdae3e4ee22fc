package game;

import dev.lanes.ecs.annotations.Component;

/** Nothing depends on it, so an incremental build has no reason to touch it. */
@Component
record Loner(int n) {}
