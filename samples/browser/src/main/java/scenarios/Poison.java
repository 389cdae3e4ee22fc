package scenarios;

import dev.lanes.ecs.annotations.Component;

@Component(sparse = true)
record Poison(int stacks) {}
