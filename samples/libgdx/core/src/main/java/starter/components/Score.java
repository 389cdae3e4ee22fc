package starter.components;

import dev.lanes.ecs.annotations.Component;

@Component(singleton = true)
public record Score(int coins) {}
