package dev.lanes.tests.manual.finding;

import dev.lanes.ecs.annotations.Relation;

@Relation(exclusive = true)
record ChildOf() {}
