package dev.lanes.demo.ships;

import dev.lanes.ecs.annotations.Bundle;

/** A piece of a wreck. They come by the dozen, so they get a spawner. */
@Bundle
record Spark(Position position, Velocity velocity, Lifetime lifetime) {}
