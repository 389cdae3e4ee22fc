package arena;

import dev.lanes.ecs.annotations.Component;

@Component(tracked = true)
public record Position(float x, float y) {}
