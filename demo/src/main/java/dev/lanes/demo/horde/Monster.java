package dev.lanes.demo.horde;

import dev.lanes.ecs.annotations.Bundle;

/** An enemy. */
@Bundle
record Monster(Position position, Velocity velocity, Enemy enemy, Mind mind, Health health) {}
