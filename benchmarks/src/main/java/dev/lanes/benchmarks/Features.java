package dev.lanes.benchmarks;

import dev.lanes.ecs.World;
import dev.lanes.ecs.annotations.Bundle;
import dev.lanes.ecs.annotations.Cleanup;
import dev.lanes.ecs.annotations.Component;
import dev.lanes.ecs.annotations.ForEach;
import dev.lanes.ecs.annotations.Relation;
import dev.lanes.ecs.annotations.Schema;

/** The records and systems of the benchmarks of relations, bundles, changes and threads. */
@Schema(
    components = {Position.class, Velocity.class, Health.class, Features.Pose.class},
    relations = Features.ChildOf.class)
final class Features {
  @Component(tracked = true)
  record Pose(float angle) {}

  @Relation(exclusive = true, acyclic = true, onTargetDespawn = Cleanup.CASCADE)
  record ChildOf() {}

  @Bundle
  record Particle(Position position, Health health) {}

  private Features() {}

  static World world(int entities) {
    World world = FeaturesSchema.newWorld();
    for (int n = 0; n < entities; n++) {
      world.spawn(new Position(n, -n), new Velocity(new float[] {1, 2}), new Pose(n % 7));
    }
    world.update();
    return world;
  }

  @ForEach
  static void heavy(PositionRef position) {
    float x = position.x();
    for (int i = 0; i < 20; i++) {
      x = (float) Math.sin(x) + position.y();
    }
    position.setX(x);
  }

  @ForEach(parallel = true)
  static void heavyInParallel(PositionRef position) {
    heavy(position);
  }

  @ForEach
  static void tiny(PositionRef position, VelocityView velocity, float dt) {
    Movement.refs(position, velocity, dt);
  }

  @ForEach(parallel = true)
  static void tinyInParallel(PositionRef position, VelocityView velocity, float dt) {
    Movement.refs(position, velocity, dt);
  }

  /** The usual work of a system that waits for changes: it derives one value from another. */
  @ForEach
  static void turn(Features_PoseView pose, PositionRef heading) {
    heading.setX((float) Math.cos(pose.angle()));
    heading.setY((float) Math.sin(pose.angle()));
  }

  @ForEach(changed = Pose.class)
  static void turnChanged(Features_PoseView pose, PositionRef heading) {
    turn(pose, heading);
  }

  /** The least that a system can do, and so the best case for visiting everything. */
  @ForEach
  static void copy(Features_PoseView pose, PositionRef heading) {
    heading.setX(pose.angle());
  }

  @ForEach(changed = Pose.class)
  static void copyChanged(Features_PoseView pose, PositionRef heading) {
    copy(pose, heading);
  }
}
