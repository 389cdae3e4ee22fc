package scenarios;

import dev.lanes.ecs.annotations.Component;

@Component(singleton = true)
record Clock(long ticks) {}
