package dev.lanes.benchmarks.suite;

import dev.lanes.ecs.Branchless;
import dev.lanes.ecs.annotations.ForEach;

/** The systems of the workloads, for Lanes. */
final class Steps {
  private Steps() {}

  @ForEach
  static void accelerate(Sim_SpeedRef speed, Sim_PushView push, float dt) {
    speed.setX(speed.x() + push.x() * dt);
    speed.setY(speed.y() + push.y() * dt);
  }

  @ForEach
  static void move(Sim_PlaceRef place, Sim_SpeedView speed, float dt) {
    place.setX(place.x() + speed.x() * dt);
    place.setY(place.y() + speed.y() * dt);
  }

  @ForEach
  static void bounce(Sim_PlaceView place, Sim_SpeedRef speed) {
    speed.setX(bounced(place.x(), speed.x()));
    speed.setY(bounced(place.y(), speed.y()));
  }

  @ForEach
  static void bounceByIf(Sim_PlaceView place, Sim_SpeedRef speed) {
    if (Math.abs(place.x()) > Rules.WALL) {
      speed.setX(-speed.x());
    }
    if (Math.abs(place.y()) > Rules.WALL) {
      speed.setY(-speed.y());
    }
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

  @ForEach
  static void thinkByIf(Sim_LifeRef life, float dt) {
    if (life.hp() > 0) {
      life.setHp(life.hp() - Rules.DRAIN * dt);
    } else if (life.deadFor() + dt < Rules.RESPAWN_SECONDS) {
      life.setDeadFor(life.deadFor() + dt);
    } else {
      life.setHp(Rules.FULL_HP);
      life.setDeadFor(0);
    }
  }

  /** Written out, so that it is over the 325 bytes of code that HotSpot will inline. */
  @ForEach
  static void relax(Sim_PlaceRef place, Sim_SpeedView speed, float dt) {
    float x = place.x();
    float y = place.y();
    float speedX = speed.x();
    float speedY = speed.y();
    x = Rules.relax(x, speedX, dt);
    y = Rules.relax(y, speedY, dt);
    x = Rules.relax(x, speedX, dt);
    y = Rules.relax(y, speedY, dt);
    x = Rules.relax(x, speedX, dt);
    y = Rules.relax(y, speedY, dt);
    x = Rules.relax(x, speedX, dt);
    y = Rules.relax(y, speedY, dt);
    x = Rules.relax(x, speedX, dt);
    y = Rules.relax(y, speedY, dt);
    x = Rules.relax(x, speedX, dt);
    y = Rules.relax(y, speedY, dt);
    x = Rules.relax(x, speedX, dt);
    y = Rules.relax(y, speedY, dt);
    x = Rules.relax(x, speedX, dt);
    y = Rules.relax(y, speedY, dt);
    x = Rules.relax(x, speedX, dt);
    y = Rules.relax(y, speedY, dt);
    x = Rules.relax(x, speedX, dt);
    y = Rules.relax(y, speedY, dt);
    x = Rules.relax(x, speedX, dt);
    y = Rules.relax(y, speedY, dt);
    x = Rules.relax(x, speedX, dt);
    y = Rules.relax(y, speedY, dt);
    x = Rules.relax(x, speedX, dt);
    y = Rules.relax(y, speedY, dt);
    x = Rules.relax(x, speedX, dt);
    y = Rules.relax(y, speedY, dt);
    x = Rules.relax(x, speedX, dt);
    y = Rules.relax(y, speedY, dt);
    x = Rules.relax(x, speedX, dt);
    y = Rules.relax(y, speedY, dt);
    place.setX(x);
    place.setY(y);
  }

  static float bounced(float position, float speed) {
    return speed * (1 - 2 * Branchless.isPositive(Math.abs(position) - Rules.WALL));
  }
}
