package dev.lanes.tests.manual.relations;

import dev.lanes.ecs.annotations.Relation;

@Relation
record Likes(int amount) {}
