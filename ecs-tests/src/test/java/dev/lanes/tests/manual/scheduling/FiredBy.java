package dev.lanes.tests.manual.scheduling;

import dev.lanes.ecs.annotations.Relation;

@Relation
record FiredBy() {}
