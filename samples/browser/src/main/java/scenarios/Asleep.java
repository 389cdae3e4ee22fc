package scenarios;

import dev.lanes.ecs.annotations.Component;

@Component(disables = true)
record Asleep() {}
