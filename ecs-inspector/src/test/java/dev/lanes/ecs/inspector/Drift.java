package dev.lanes.ecs.inspector;

import dev.lanes.ecs.AnyWorld;
import dev.lanes.ecs.annotations.ForEach;
import dev.lanes.ecs.schedule.Schedule;

/** Systems of which two may write a position, but each changes only one of its fields. */
final class Drift {
  private Drift() {}

  static Schedule schedule(AnyWorld world) {
    Schedule schedule = new Schedule(world);
    schedule.everyFrame("sea").add(DriftSystems.eastJob(), DriftSystems.bobJob());
    return schedule;
  }

  @ForEach
  static void east(Fleet_PositionRef at) {
    at.setX(at.x() + 1);
  }

  @ForEach
  static void bob(Fleet_PositionRef at) {
    at.setY(at.y() + Math.sin(at.x()));
  }
}
