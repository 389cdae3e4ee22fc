package dev.lanes.tests.manual.app;

import dev.lanes.ecs.annotations.ForEach;
import dev.lanes.tests.manual.library.HealthRef;

final class Ailments {
  @ForEach
  static void hurt(HealthRef health, PoisonView poison) {
    health.setPoints(health.points() - poison.damage());
  }
}
