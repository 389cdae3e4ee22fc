package dev.lanes.tests.manual.multiplayer;

import dev.lanes.ecs.Entity;
import dev.lanes.ecs.annotations.Component;

@Component
record Follows(Entity leader) {}
