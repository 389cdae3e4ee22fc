package dev.lanes.tests.manual.change;

import dev.lanes.ecs.annotations.Component;
import dev.lanes.ecs.annotations.Field;

@Component(formerly = "Life")
record Health(@Field(formerly = "points") int hp, @Field(defaultValue = "100") int max) {}
