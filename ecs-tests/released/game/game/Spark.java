package game;

import arena.Position;
import arena.Velocity;
import dev.lanes.ecs.annotations.Bundle;

@Bundle
record Spark(Position position, Velocity velocity, Charge charge) {}
