package dev.lanes.tests.manual.worlds;

import dev.lanes.ecs.annotations.Bundle;

@Bundle
record Bullet(Position position, Velocity velocity, Shot shot) {}
