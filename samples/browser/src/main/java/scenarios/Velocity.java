package scenarios;

import dev.lanes.ecs.annotations.Component;

@Component
record Velocity(double x, double y) {}
