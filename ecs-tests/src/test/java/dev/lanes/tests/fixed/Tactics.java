package dev.lanes.tests.fixed;

import dev.lanes.ecs.AnyWorld;
import dev.lanes.ecs.Commands;
import dev.lanes.ecs.Entity;
import dev.lanes.ecs.World;
import dev.lanes.ecs.annotations.ForEach;
import dev.lanes.ecs.annotations.Maybe;
import dev.lanes.ecs.annotations.Revisit;
import dev.lanes.ecs.fixed.FixedWorld;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;

/** A system of each form, for both kinds of world. */
final class Tactics {
  private Tactics() {}

  @ForEach(without = Arena.Asleep.class)
  static void move(Arena_PositionRef position, Arena_VelocityView velocity, float dt) {
    position.setX(position.x() + velocity.x() * dt);
    position.setY(position.y() + velocity.y() * dt);
  }

  @ForEach
  static Arena.Position swap(Arena.Position position, Arena.Clock clock) {
    return new Arena.Position(position.y() + clock.tick(), position.x());
  }

  @ForEach(anyOf = {Arena.Asleep.class, Arena.Wide.class})
  static void describe(
      Entity entity, @Maybe Arena_WideView wide, @Maybe Arena.Hull hull, Map<Entity, String> out) {
    out.put(entity, (wide == null ? "" : wide.team()) + " " + (hull == null ? "" : hull.hp()));
  }

  @ForEach(parallel = true)
  static void decay(Entity entity, Arena_HullRef hull, Commands commands) {
    hull.setHp(hull.hp() - 10);
    if (hull.hp() < 0) {
      commands.despawn(entity);
      commands.spawn(new Arena.Position(hull.hp(), 0));
    }
  }

  /** Not idempotent, so that a replay shows if it sees other changes than the first run did. */
  @ForEach(changed = Arena.Hull.class)
  static void countHits(Arena_HullView hull, Arena_ClockRef clock) {
    clock.setTick(clock.tick() + 1);
  }

  @ForEach(changed = Arena.Hull.class)
  static void show(Entity entity, Arena_HullView hull, Map<Entity, Integer> screen) {
    screen.put(entity, hull.hp());
  }

  @ForEach(changed = Arena.Hull.class, afterRestore = Revisit.UNSEEN)
  static void writeUnseen(Entity entity, List<Entity> visited) {
    visited.add(entity);
  }

  @ForEach(changed = Arena.Hull.class, afterRestore = Revisit.ALL)
  static void readAll(Entity entity, AnyWorld world, List<Entity> visited) {
    visited.add(entity);
  }

  @ForEach
  static void follow(
      Arena_HullView hull, Arena_PositionRef position, Arena_PositionAccess positions) {
    if (positions.has(hull.targetBits())) {
      position.setY(positions.x(hull.targetBits()));
    }
  }

  @ForEach
  static void visit(
      Arena_HullRef hull, AnyWorld world, BiConsumer<AnyWorld, Arena_HullRef> action) {
    action.accept(world, hull);
  }

  @ForEach(with = Arena.Hull.class)
  static void growingOnly(World world) {
    world.clear();
  }

  @ForEach(with = Arena.Hull.class)
  static void fixedOnly(FixedWorld world) {
    world.clear();
  }
}
