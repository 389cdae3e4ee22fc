package scenarios;

import dev.lanes.ecs.annotations.Bundle;

@Bundle
record Unit(Position position, Velocity velocity, Health health) {}
