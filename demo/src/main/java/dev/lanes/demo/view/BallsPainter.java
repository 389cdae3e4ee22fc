package dev.lanes.demo.view;

import dev.lanes.demo.game.Arena;
import dev.lanes.demo.game.Body;
import dev.lanes.demo.game.BodyAccess;
import dev.lanes.demo.game.Game;
import dev.lanes.demo.game.PositionAccess;
import dev.lanes.demo.game.Static;
import dev.lanes.demo.game.Tagged;
import dev.lanes.demo.game.VelocityAccess;
import dev.lanes.ecs.Query;
import dev.lanes.ecs.SortedQuery;
import dev.lanes.ecs.World;
import java.awt.image.BufferedImage;

/** Draws the arena of one game at one size. Queries and accessors stay valid, so it keeps them. */
final class BallsPainter implements Painter {
  private static final float SMALLEST_TAGGED_PIXELS = 1.5f;

  private final Game game;
  private final PositionAccess positions;
  private final VelocityAccess velocities;
  private final BodyAccess bodies;
  private final SortedQuery plainSlowestFirst;
  private final Query statics;
  private final Query tagged;
  private final Pixels pixels;
  private final float scale;

  /** Takes the width of the picture in pixels. Its height follows from the arena's shape. */
  BallsPainter(Game game, int width) {
    this.game = game;
    World world = game.world();
    positions = PositionAccess.of(world);
    velocities = VelocityAccess.of(world);
    bodies = BodyAccess.of(world);
    plainSlowestFirst =
        world.query(Body.class).without(Static.class, Tagged.class).sortedBy(velocities::speed);
    statics = world.query(Static.class);
    tagged = world.query(Tagged.class);
    scale = width / Arena.WIDTH;
    pixels = new Pixels(width, Math.max(1, Math.round(Arena.HEIGHT * scale)));
  }

  @Override
  public BufferedImage paint() {
    float fast = Math.max(1, 2 * game.meanSpeed());
    pixels.clear(Palette.FLOOR);
    // The fastest are the brightest, and go on top where balls share a pixel.
    plainSlowestFirst.forEachBits(ball -> paintPlain(ball, fast));
    statics.forEachBits(this::paintStatic);
    tagged.forEachBits(this::paintTagged);
    return pixels.image();
  }

  private void paintPlain(long ball, float fast) {
    pixels.disc(x(ball), y(ball), radius(ball), Palette.ofSpeed(velocities.speed(ball) / fast));
  }

  private void paintStatic(long ball) {
    pixels.disc(x(ball), y(ball), radius(ball), Palette.STATIC_RIM);
    pixels.disc(x(ball), y(ball), radius(ball) * 0.9f, Palette.STATIC_FILL);
    pixels.disc(x(ball), y(ball), radius(ball) * 0.14f, Palette.STATIC_RIM);
  }

  private void paintTagged(long ball) {
    float radius = Math.max(radius(ball), SMALLEST_TAGGED_PIXELS);
    pixels.glow(x(ball), y(ball), radius * 1.7f + 3, Palette.TAGGED);
    pixels.disc(x(ball), y(ball), radius, Palette.TAGGED);
    pixels.disc(x(ball), y(ball), radius * 0.45f, Palette.TAGGED_CORE);
  }

  private float x(long ball) {
    return positions.x(ball) * scale;
  }

  private float y(long ball) {
    return positions.y(ball) * scale;
  }

  private float radius(long ball) {
    return bodies.radius(ball) * scale;
  }
}
