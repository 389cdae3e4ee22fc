package dev.lanes.demo.duel;

import static java.util.Objects.requireNonNull;

import dev.lanes.ecs.Entity;
import dev.lanes.ecs.annotations.ForEach;
import dev.lanes.ecs.fixed.FixedWorld;
import java.util.EnumMap;
import java.util.Map;

/** The game. A step depends only on the world and the two inputs, so it can be replayed. */
public final class Rules {
  /** The side of the square arena. */
  public static final float SIZE = 740;

  /** The hits that destroy a fighter. */
  public static final int HULL = 6;

  private static final float RADIUS = 24;
  private static final float TURN = 0.06f;
  private static final float THRUST = 0.2f;
  private static final float DRAG = 0.955f;
  private static final float BULLET_SPEED = 9;

  private final FixedWorld world;
  private final Map<Side, Entity> targets = new EnumMap<>(Side.class);

  Rules(FixedWorld world) {
    this.world = world;
  }

  static FixedWorld start(long seed) {
    FixedWorld world = DogfightSchema.newFixedWorld();
    world.setSingleton(new Match(seed, 0, 0, 0));
    for (Side side : Side.values()) {
      world.spawn(home(side), newFighter(side));
    }
    world.update();
    return world;
  }

  void step(Input red, Input blue) {
    RulesSystems.find(world, this);
    RulesSystems.fly(world, this, red, blue);
    RulesSystems.move(world);
    RulesSystems.strike(world, this);
    RulesSystems.burn(world, this);
    Match match = world.singleton(Match.class);
    world.setSingleton(new Match(match.seed(), match.tick() + 1, match.red(), match.blue()));
    world.update();
  }

  /** Handles are looked up in each step, so that none is kept across a restore. */
  @ForEach
  void find(Entity self, FighterView fighter) {
    targets.put(fighter.side() == Side.RED ? Side.BLUE : Side.RED, self);
  }

  @ForEach
  void fly(FighterRef fighter, BodyRef body, Input red, Input blue) {
    Input input = fighter.side() == Side.RED ? red : blue;
    float turn =
        switch (input.steer()) {
          case LEFT -> -TURN;
          case RIGHT -> TURN;
          case CHASE -> Math.max(-TURN, Math.min(TURN, bearingOfEnemy(fighter, body)));
        };
    fighter.setHeading(wrapped(fighter.heading() + turn));
    float x = (float) StrictMath.cos(fighter.heading());
    float y = (float) StrictMath.sin(fighter.heading());
    body.setDx(body.dx() * DRAG + x * THRUST);
    body.setDy(body.dy() * DRAG + y * THRUST);
    fighter.setReload(Math.max(0, fighter.reload() - 1));
    if (input.fire() && fighter.reload() == 0) {
      fighter.setReload(7);
      spawn(
          new Bullet(fighter.side()),
          new Body(
              body.x() + x * RADIUS, body.y() + y * RADIUS, x * BULLET_SPEED, y * BULLET_SPEED),
          new Fuse(90));
    }
  }

  @ForEach
  static void move(BodyRef body) {
    body.setDx(bounced(body.x(), body.dx()));
    body.setDy(bounced(body.y(), body.dy()));
    body.setX(body.x() + body.dx());
    body.setY(body.y() + body.dy());
  }

  @ForEach
  void strike(Entity self, BulletView bullet, BodyView at, MatchRef match) {
    Entity enemy = enemyOf(bullet.side());
    Body target = world.get(enemy, Body.class);
    if (StrictMath.hypot(target.x() - at.x(), target.y() - at.y()) > RADIUS) {
      return;
    }
    world.despawn(self);
    Fighter hit = world.get(enemy, Fighter.class);
    if (hit.damage() + 1 < HULL) {
      world.set(enemy, new Fighter(hit.side(), hit.heading(), hit.damage() + 1, hit.reload()));
      burst(target, 5);
      return;
    }
    burst(target, 32);
    world.set(enemy, newFighter(hit.side()));
    world.set(enemy, home(hit.side()));
    if (bullet.side() == Side.RED) {
      match.setRed(match.red() + 1);
    } else {
      match.setBlue(match.blue() + 1);
    }
  }

  @ForEach(without = Fighter.class)
  void burn(Entity self, FuseRef fuse) {
    fuse.setTicks(fuse.ticks() - 1);
    if (fuse.ticks() <= 0) {
      world.tryDespawn(self);
    }
  }

  private void burst(Body at, int sparks) {
    for (int i = 0; i < sparks; i++) {
      double angle = at.x() + i * 2.4;
      float speed = 1.5f + i % 4 * 0.7f;
      spawn(
          new Body(
              at.x(),
              at.y(),
              speed * (float) StrictMath.cos(angle),
              speed * (float) StrictMath.sin(angle)),
          new Fuse(20 + sparks));
    }
  }

  private void spawn(Record... components) {
    if (world.freeSlots() > 0) {
      world.spawn(components);
    }
  }

  private float bearingOfEnemy(FighterRef fighter, BodyRef body) {
    Body enemy = world.get(enemyOf(fighter.side()), Body.class);
    return wrapped(
        StrictMath.atan2(enemy.y() - body.y(), enemy.x() - body.x()) - fighter.heading());
  }

  private Entity enemyOf(Side side) {
    return requireNonNull(targets.get(side));
  }

  private static float wrapped(double angle) {
    return (float) StrictMath.IEEEremainder(angle, 2 * Math.PI);
  }

  private static float bounced(float place, float speed) {
    return (place < RADIUS && speed < 0) || (place > SIZE - RADIUS && speed > 0) ? -speed : speed;
  }

  private static Body home(Side side) {
    float corner = SIZE * (side == Side.RED ? 0.15f : 0.85f);
    return new Body(corner, corner, 0, 0);
  }

  private static Fighter newFighter(Side side) {
    return new Fighter(side, side == Side.RED ? 0 : (float) Math.PI, 0, 0);
  }
}
