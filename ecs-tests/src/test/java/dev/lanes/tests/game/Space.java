package dev.lanes.tests.game;

import dev.lanes.ecs.Entity;
import dev.lanes.ecs.World;
import dev.lanes.ecs.annotations.Bundle;
import dev.lanes.ecs.annotations.Cleanup;
import dev.lanes.ecs.annotations.Component;
import dev.lanes.ecs.annotations.DType;
import dev.lanes.ecs.annotations.Field;
import dev.lanes.ecs.annotations.Layout;
import dev.lanes.ecs.annotations.Meta;
import dev.lanes.ecs.annotations.Relation;
import dev.lanes.ecs.annotations.Schema;
import java.util.List;
import java.util.stream.IntStream;

/** A schema with every kind of record, and systems that use every kind of parameter. */
@Schema(
    components = {
      Space.Position.class,
      Space.Hull.class,
      Space.Cargo.class,
      Space.Asleep.class,
      Space.Score.class
    },
    relations = {Space.ChildOf.class, Space.Tows.class, Space.After.class})
public final class Space {
  @Component(tracked = true)
  record Position(float x, @Field(defaultValue = "9") float y) {}

  @Component(tracked = true)
  record Hull(@Field(dtype = DType.INT16) int hp) {}

  @Component
  record Cargo(
      @Field(shape = 2, layout = Layout.ROWS, defaultValue = "[1, 2]") int[] slots, String label) {}

  @Component
  record Asleep() {}

  @Component(singleton = true)
  record Score(
      @Meta(key = "networked", value = "true") @Field(defaultValue = "1") int points,
      Entity leader) {}

  @Relation(exclusive = true, acyclic = true, onTargetDespawn = Cleanup.CASCADE)
  record ChildOf() {}

  @Relation(formerly = "Pulls")
  record Tows(
      @Meta(key = "networked", value = "true") @Field(dtype = DType.INT8) int length,
      Entity witness) {}

  @Relation(acyclic = true)
  record After() {}

  @Bundle
  record Ship(Position position, Asleep asleep, Hull hull, Cargo cargo) {}

  private Space() {}

  static World world() {
    return SpaceSchema.newWorld();
  }

  /** Spawns entities whose x and hp count from 0. */
  static List<Entity> fleet(World world, int size) {
    List<Entity> fleet =
        IntStream.range(0, size)
            .mapToObj(i -> world.spawn(new Position(i, 0), new Hull(i % 30_000)))
            .toList();
    world.update();
    return fleet;
  }
}
