package dev.lanes.demo.game;

import dev.lanes.ecs.Entity;
import dev.lanes.ecs.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Makes balls. {@link Random} and {@link StrictMath} give the same numbers on every JVM. */
final class Spawner {
  private static final float COVERED_SHARE = 0.2f;
  private static final float LARGEST_TYPICAL_RADIUS = 44;
  private static final float VISIBLE_RADIUS = 10;
  private static final float SMALLEST_STATIC_RADIUS = 30;
  private static final int MAX_STATIC = 12;
  private static final int PLACING_ATTEMPTS = 100;
  private static final float CURRENT_SPEED = 110;
  private static final float THROW_SPEED = 260;

  private record Circle(Position centre, float radius) {}

  private final World world;
  private final Random random;

  /** The balls so far that are big enough for an overlap with them to show. */
  private final List<Circle> obstacles = new ArrayList<>();

  Spawner(World world, Random random) {
    this.world = world;
    this.random = random;
  }

  /** Scatters balls over the arena, sized so that any number of them leaves room to move. */
  void fill(int count) {
    float typical = typicalRadius(count);
    int statics = Math.min(count / 5, MAX_STATIC);
    int tagged = (int) (Math.sqrt(count) * 2 / 3);
    for (int i = 0; i < statics; i++) {
      float radius = Math.max(typical, SMALLEST_STATIC_RADIUS) * between(0.9f, 1.5f);
      world.spawn(freeSpot(radius), Velocity.of(0, 0), new Body(radius), new Static());
    }
    for (int i = 0; i < count - statics; i++) {
      float radius = typical * between(0.6f, 1.4f);
      Position position = freeSpot(radius);
      Entity ball = world.spawn(position, drift(position, typical), new Body(radius));
      if (i < tagged) {
        world.add(ball, new Tagged());
      }
    }
  }

  /** Sends off one tagged ball, big enough to see in any crowd. */
  void throwFrom(float x, float y) {
    float radius = Math.max(typicalRadius(world.size()), VISIBLE_RADIUS);
    double angle = 2 * Math.PI * random.nextFloat();
    world.spawn(
        new Position(within(x, radius, Arena.WIDTH), within(y, radius, Arena.HEIGHT)),
        Velocity.of(THROW_SPEED * cos(angle), THROW_SPEED * sin(angle)),
        new Body(radius),
        new Tagged());
  }

  private static float typicalRadius(int count) {
    double area = Arena.AREA * COVERED_SHARE / Math.max(count, 1);
    return Math.min((float) Math.sqrt(area / Math.PI), LARGEST_TYPICAL_RADIUS);
  }

  /** Two whirls side by side, which show in a crowd, and a push of the ball's own. */
  private Velocity drift(Position position, float typicalRadius) {
    double across = 2 * Math.PI * position.x() / Arena.WIDTH;
    double down = Math.PI * position.y() / Arena.HEIGHT;
    float push = 60 + 5 * typicalRadius;
    return Velocity.of(
        CURRENT_SPEED * sin(across) * cos(down) + between(-push, push),
        -CURRENT_SPEED * cos(across) * sin(down) + between(-push, push));
  }

  private Position freeSpot(float radius) {
    Position spot = anySpot(radius);
    for (int attempt = 1; attempt < PLACING_ATTEMPTS && isTaken(spot, radius); attempt++) {
      spot = anySpot(radius);
    }
    if (radius >= VISIBLE_RADIUS) {
      obstacles.add(new Circle(spot, radius));
    }
    return spot;
  }

  private Position anySpot(float radius) {
    return new Position(
        between(radius, Arena.WIDTH - radius), between(radius, Arena.HEIGHT - radius));
  }

  private boolean isTaken(Position spot, float radius) {
    for (Circle other : obstacles) {
      float distance = Physics.length(spot.x() - other.centre().x(), spot.y() - other.centre().y());
      if (distance < radius + other.radius()) {
        return true;
      }
    }
    return false;
  }

  private float between(float low, float high) {
    return low + (high - low) * random.nextFloat();
  }

  private static float within(float centre, float radius, float wall) {
    return Math.max(radius, Math.min(centre, wall - radius));
  }

  private static float sin(double angle) {
    return (float) StrictMath.sin(angle);
  }

  private static float cos(double angle) {
    return (float) StrictMath.cos(angle);
  }
}
