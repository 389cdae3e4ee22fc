package dev.lanes.tests.world;

import dev.lanes.ecs.Entity;
import dev.lanes.ecs.World;
import dev.lanes.ecs.annotations.Arg;
import dev.lanes.ecs.annotations.ForEach;
import dev.lanes.ecs.annotations.Maybe;
import java.io.IOException;
import java.util.List;
import java.util.function.Consumer;

/** A system of each form. */
final class Rules {
  int total;

  @ForEach(without = Frozen.class)
  static void move(PositionRef position, MotionView motion, float dt) {
    position.setX(position.x() + motion.velocity(0) * dt);
    position.setY(position.y() + motion.velocity(1) * dt);
  }

  @ForEach
  static Position swap(Position position) {
    return new Position(position.y(), position.x());
  }

  @ForEach
  static Health replace(@Arg Health with) {
    return with;
  }

  @ForEach
  void sum(HealthView health) {
    total += health.points();
  }

  @ForEach(
      with = Health.class,
      anyOf = {Frozen.class, Label.class})
  static void collect(Entity entity, List<Entity> found) {
    found.add(entity);
  }

  @ForEach
  static void despawnOthers(World world, Entity entity, @Arg Entity spared) {
    if (!entity.equals(spared)) {
      world.despawn(entity);
    }
  }

  @ForEach
  static void describe(
      @Maybe PositionView position,
      @Maybe Label label,
      @Maybe FrozenView frozen,
      @Maybe HealthRef health,
      @Maybe Motion motion,
      List<String> out) {
    out.add(
        (position == null ? "" : "x" + position.x())
            + (label == null ? "" : label.text())
            + (frozen == null ? "" : "frozen")
            + (health == null ? "" : "hp" + health.points())
            + (motion == null ? "" : "v" + motion.velocity()[0]));
  }

  @ForEach
  static void visit(HealthRef health, Consumer<HealthRef> action) {
    action.accept(health);
  }

  @ForEach
  static void fail(Health health, String... words) throws IOException {
    throw new IOException(String.join(" ", words));
  }

  @ForEach
  static void overloaded(HealthView health, List<String> out) {
    out.add("view");
  }

  static void overloaded(HealthRef health, List<String> out) {
    out.add("ref");
  }

  @ForEach
  static void foreign(HealthView health, @Maybe EverythingView everything) {}
}
