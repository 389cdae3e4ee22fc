package arena;

import dev.lanes.ecs.annotations.Component;

@Component
public record Frozen() {}
