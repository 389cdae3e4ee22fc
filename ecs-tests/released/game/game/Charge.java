package game;

import dev.lanes.ecs.annotations.Component;

@Component
record Charge(float level, int bursts) {}
