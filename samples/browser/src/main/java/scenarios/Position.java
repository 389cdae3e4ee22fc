package scenarios;

import dev.lanes.ecs.annotations.Component;

@Component
record Position(double x, double y) {}
