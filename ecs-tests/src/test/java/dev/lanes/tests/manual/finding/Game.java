package dev.lanes.tests.manual.finding;

import dev.lanes.ecs.annotations.Component;
import dev.lanes.ecs.annotations.Indexed;
import dev.lanes.ecs.annotations.Relation;
import dev.lanes.ecs.annotations.Schema;
import java.util.List;
import java.util.Map;

@Schema(
    components = {NetId.class, Position.class, Enemy.class, Health.class, Menu.class, Bag.class},
    relations = ChildOf.class)
interface Game {}

enum Team {
  RED,
  BLUE
}

@Component
record NetId(@Indexed int id, @Indexed Team team) {}

@Component
record Position(float x, float y) {}

@Component
record Enemy() {}

@Component
record Health(int hp) {}

@Component(singleton = true)
record Menu(boolean open) {}

@Relation(exclusive = true)
record ChildOf() {}

record Stack(String item, int count) {}

@Component
record Bag(List<Stack> stacks, Map<String, Integer> prices) {}
