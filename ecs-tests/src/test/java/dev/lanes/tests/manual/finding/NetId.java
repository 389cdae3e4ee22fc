package dev.lanes.tests.manual.finding;

import dev.lanes.ecs.annotations.Component;
import dev.lanes.ecs.annotations.Indexed;

@Component
record NetId(@Indexed int id, @Indexed Team team) {}
