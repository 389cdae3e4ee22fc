package dev.lanes.tests.manual.tutorial;

import dev.lanes.ecs.Entity;
import dev.lanes.ecs.annotations.Event;

@Event
record Hit(Entity victim, int damage) {}
