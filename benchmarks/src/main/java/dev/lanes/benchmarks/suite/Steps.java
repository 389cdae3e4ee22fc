package dev.lanes.benchmarks.suite;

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
    if (Math.abs(place.x()) > Rules.WALL) {
      speed.setX(-speed.x());
    }
    if (Math.abs(place.y()) > Rules.WALL) {
      speed.setY(-speed.y());
    }
  }

  @ForEach
  static void think(Sim_LifeRef life, float dt) {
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
    x = relaxed(x, speedX, dt);
    y = relaxed(y, speedY, dt);
    x = relaxed(x, speedX, dt);
    y = relaxed(y, speedY, dt);
    x = relaxed(x, speedX, dt);
    y = relaxed(y, speedY, dt);
    x = relaxed(x, speedX, dt);
    y = relaxed(y, speedY, dt);
    x = relaxed(x, speedX, dt);
    y = relaxed(y, speedY, dt);
    x = relaxed(x, speedX, dt);
    y = relaxed(y, speedY, dt);
    x = relaxed(x, speedX, dt);
    y = relaxed(y, speedY, dt);
    x = relaxed(x, speedX, dt);
    y = relaxed(y, speedY, dt);
    x = relaxed(x, speedX, dt);
    y = relaxed(y, speedY, dt);
    x = relaxed(x, speedX, dt);
    y = relaxed(y, speedY, dt);
    x = relaxed(x, speedX, dt);
    y = relaxed(y, speedY, dt);
    x = relaxed(x, speedX, dt);
    y = relaxed(y, speedY, dt);
    x = relaxed(x, speedX, dt);
    y = relaxed(y, speedY, dt);
    x = relaxed(x, speedX, dt);
    y = relaxed(y, speedY, dt);
    x = relaxed(x, speedX, dt);
    y = relaxed(y, speedY, dt);
    x = relaxed(x, speedX, dt);
    y = relaxed(y, speedY, dt);
    place.setX(x);
    place.setY(y);
  }

  /** One step of the large body. It is in this file so that the processor can read it. */
  static float relaxed(float position, float speed, float dt) {
    return position + (speed - position) * dt;
  }
}
