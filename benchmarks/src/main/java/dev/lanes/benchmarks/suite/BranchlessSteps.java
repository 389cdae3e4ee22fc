package dev.lanes.benchmarks.suite;

import dev.lanes.ecs.Branchless;
import dev.lanes.ecs.annotations.ForEach;

/** Those of {@link Steps} that decide, as arithmetic that HotSpot vectorises by itself. */
final class BranchlessSteps {
  private BranchlessSteps() {}

  @ForEach
  static void bounce(Sim_PlaceView place, Sim_SpeedRef speed) {
    speed.setX(bounced(place.x(), speed.x()));
    speed.setY(bounced(place.y(), speed.y()));
  }

  /** Apart from {@link #revive}, since together they are too long for HotSpot to vectorise well. */
  @ForEach
  static void drain(Sim_LifeRef life, float dt) {
    float alive = Branchless.isPositive(life.hp());
    life.setHp(life.hp() - alive * (Rules.DRAIN * dt));
    life.setDeadFor(life.deadFor() + (1 - alive) * dt);
  }

  @ForEach
  static void revive(Sim_LifeRef life) {
    float stays = Branchless.isPositive(Rules.RESPAWN_SECONDS - life.deadFor());
    life.setHp(Branchless.select(stays, life.hp(), Rules.FULL_HP));
    life.setDeadFor(stays * life.deadFor());
  }

  static float bounced(float position, float speed) {
    return speed * (1 - 2 * Branchless.isPositive(Math.abs(position) - Rules.WALL));
  }
}
