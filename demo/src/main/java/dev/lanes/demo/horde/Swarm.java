package dev.lanes.demo.horde;

import dev.lanes.demo.play.Playable;
import dev.lanes.ecs.annotations.ForEach;

/**
 * How things move. The plain methods are here, and not in {@link Balance}, so that kernels can use
 * them.
 */
public final class Swarm {
  public static final float DT = 1f / Playable.TICKS_PER_SECOND;
  private static final float REACH = 60;

  private Swarm() {}

  @ForEach
  static void walk(HeroRef hero, GoalView goal) {
    hero.setTick(hero.tick() + 1);
    if (goal.isSet()) {
      float dx = goal.x() - hero.x();
      float dy = goal.y() - hero.y();
      float share = Math.min(1, scale(Balance.HERO_SPEED * DT, dx, dy));
      hero.setX(hero.x() + dx * share);
      hero.setY(hero.y() + dy * share);
    } else {
      hero.setX(Balance.heroX(hero.tick()));
      hero.setY(Balance.heroY(hero.tick()));
    }
  }

  @ForEach
  static void think(MindRef mind, PositionView at, HeroView hero) {
    if (isDone(mind.mood(), mind.timer(), hero.x() - at.x(), hero.y() - at.y())) {
      mind.setMood(after(mind.mood()));
      mind.setTimer(patience(mind.mood()));
    } else {
      mind.setTimer(mind.timer() - DT);
    }
  }

  @ForEach
  static void steer(VelocityRef velocity, MindView mind, PositionView at, HeroView hero) {
    float dx = hero.x() - at.x();
    float dy = hero.y() - at.y();
    float scale = scale(pace(mind.mood()), dx, dy);
    velocity.setX((dx - dy) * scale);
    velocity.setY((dy + dx) * scale);
  }

  @ForEach
  static void move(PositionRef at, VelocityView velocity) {
    at.setX(at.x() + velocity.x() * DT);
    at.setY(at.y() + velocity.y() * DT);
  }

  /** Returns whether an enemy's mood is over, given how far off the hero is. */
  public static boolean isDone(Mood mood, float timer, float dx, float dy) {
    return timer <= 0 || (mood == Mood.CHASE && dx * dx + dy * dy < REACH * REACH);
  }

  public static Mood after(Mood mood) {
    return switch (mood) {
      case CHASE -> Mood.FLEE;
      case FLEE -> Mood.REST;
      case REST -> Mood.CHASE;
    };
  }

  public static float patience(Mood mood) {
    return switch (mood) {
      case CHASE -> 5;
      case FLEE -> 2;
      case REST -> 1;
    };
  }

  public static float pace(Mood mood) {
    return switch (mood) {
      case CHASE -> 40;
      case FLEE -> -60;
      case REST -> 0;
    };
  }

  /** Returns what turns an offset into a velocity of about this speed. */
  public static float scale(float speed, float dx, float dy) {
    return speed / (float) Math.sqrt(dx * dx + dy * dy + 1);
  }
}
