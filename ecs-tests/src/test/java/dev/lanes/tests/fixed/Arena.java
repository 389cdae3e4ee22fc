package dev.lanes.tests.fixed;

import dev.lanes.ecs.AnyWorld;
import dev.lanes.ecs.Entity;
import dev.lanes.ecs.annotations.Bundle;
import dev.lanes.ecs.annotations.Component;
import dev.lanes.ecs.annotations.DType;
import dev.lanes.ecs.annotations.Field;
import dev.lanes.ecs.annotations.Layout;
import dev.lanes.ecs.annotations.Schema;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A fixed schema with every kind of field. */
@Schema(
    maxEntities = 200,
    components = {
      Arena.Position.class,
      Arena.Clock.class,
      Arena.Velocity.class,
      Arena.Hull.class,
      Arena.Asleep.class,
      Arena.Wide.class
    })
final class Arena {
  enum Team {
    RED,
    BLUE
  }

  record Point(short x, Entity owner) {}

  @Component
  record Position(float x, float y) {}

  @Component
  record Velocity(float x, float y) {}

  @Component(tracked = true)
  record Hull(
      @Field(dtype = DType.INT16, defaultValue = "100") int hp,
      Entity target,
      @Field(serializable = false) byte flash) {}

  @Component
  record Asleep() {}

  @Component
  record Wide(
      boolean flag,
      long big,
      @Field(dtype = DType.UINT8) int small,
      @Field(dtype = DType.UINT16) int medium,
      @Field(dtype = DType.UINT32) long large,
      double exact,
      @Field(dtype = DType.FLOAT32) double rounded,
      Team team,
      @Field(shape = {2, 3}) int[][] grid,
      @Field(shape = 2, layout = Layout.ROWS) Point[] points,
      @Field(dtype = DType.ENTITY) long bits) {}

  @Component(singleton = true)
  record Clock(@Field(defaultValue = "1") int tick, Entity leader) {}

  @Bundle
  record Ship(Position position, Hull hull) {}

  private Arena() {}

  static Stream<AnyWorld> bothKinds() {
    return Stream.of(ArenaSchema.newWorld(), ArenaSchema.newFixedWorld());
  }

  static Hull hull(int hp) {
    return new Hull(hp, null, (byte) 0);
  }

  static Wide wide(Entity entity) {
    return new Wide(
        true,
        Long.MIN_VALUE,
        255,
        65_535,
        0xFFFF_FFFFL,
        -0.0,
        0.5,
        Team.BLUE,
        new int[][] {{1, 2, 3}, {4, 5, -6}},
        new Point[] {new Point((short) -7, entity), new Point((short) 8, null)},
        Entity.bitsOf(entity));
  }

  /** Spawns moving entities whose x and hp count from 0. */
  static List<Entity> fleet(AnyWorld world, int size) {
    List<Entity> fleet =
        IntStream.range(0, size)
            .mapToObj(i -> world.spawn(new Position(i, 0), new Velocity(1, 2), hull(i)))
            .toList();
    world.update();
    return fleet;
  }

  /** Returns a world with a free slot, a dead reference and a value in every field. */
  static <W extends AnyWorld> W populate(W world) {
    List<Entity> fleet = fleet(world, 5);
    world.add(fleet.get(0), wide(fleet.get(4)));
    world.add(fleet.get(2), new Asleep());
    world.set(fleet.get(4), new Hull(-3, fleet.get(1), (byte) 0));
    world.setSingleton(new Clock(9, fleet.get(2)));
    world.despawn(fleet.get(3));
    world.despawn(fleet.get(1));
    world.update();
    return world;
  }
}
