package dev.lanes.demo.horde;

import dev.lanes.ecs.annotations.Bundle;

/** A shot. */
@Bundle
record Missile(Position position, Velocity velocity, Shot shot) {}
