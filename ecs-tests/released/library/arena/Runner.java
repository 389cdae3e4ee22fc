package arena;

import dev.lanes.ecs.annotations.Bundle;

@Bundle
public record Runner(Position position, Velocity velocity, Health health) {}
