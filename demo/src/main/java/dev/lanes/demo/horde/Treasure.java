package dev.lanes.demo.horde;

import dev.lanes.ecs.annotations.Bundle;

/** A drop. */
@Bundle
record Treasure(Position position, Velocity velocity, Drop drop) {}
