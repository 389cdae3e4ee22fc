package dev.lanes.demo.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.lanes.ecs.Entity;
import dev.lanes.ecs.World;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PhysicsTest {
  private final World world = BallsSchema.newWorld();

  @Test
  void aBallMovesByItsVelocityInASecond() {
    Entity ball = ball(100, 100, 60, 120, 5);

    run(new Game(world), Game.TICKS_PER_SECOND);

    assertThat(world.get(ball, Position.class).x()).isCloseTo(160, within(0.01f));
    assertThat(world.get(ball, Position.class).y()).isCloseTo(220, within(0.01f));
  }

  @ParameterizedTest
  @CsvSource({"11,400,-120,0", "1589,400,120,0", "400,11,0,-120", "400,889,0,120", "11,11,-90,-90"})
  void aWallTurnsABallBack(float x, float y, float velocityX, float velocityY) {
    Entity ball = ball(x, y, velocityX, velocityY, 10);

    run(new Game(world), 1);

    assertThat(world.get(ball, Velocity.class))
        .isEqualTo(Velocity.of(0 - velocityX, 0 - velocityY));
  }

  @Test
  void equalBallsThatMeetHeadOnSwapVelocitiesAndSpeeds() {
    Entity plain = ball(100, 100, 90, 0, 10);
    Entity tagged = ball(121, 100, -30, 0, 10);
    world.add(tagged, new Tagged());
    world.update();

    run(new Game(world), 1);

    assertThat(world.get(plain, Velocity.class)).isEqualTo(new Velocity(-30, 0, 30));
    assertThat(world.get(tagged, Velocity.class)).isEqualTo(new Velocity(90, 0, 90));
  }

  @Test
  void aStaticBallActsAsAWallEvenIfItHasAVelocity() {
    Entity moving = ball(100, 100, 120, 0, 10);
    Entity fixed = ball(121, 100, -500, 0, 10);
    world.add(fixed, new Static());
    world.update();

    run(new Game(world), 1);

    assertThat(world.get(moving, Velocity.class)).isEqualTo(Velocity.of(-120, 0));
    assertThat(world.get(fixed, Position.class)).isEqualTo(new Position(121, 100));
  }

  @Test
  void ballsOnTheSameSpotComeApart() {
    Entity first = ball(100, 100, 0, 0, 10);
    Entity second = ball(100, 100, 0, 0, 10);

    run(new Game(world), 1);

    Position a = world.get(first, Position.class);
    Position b = world.get(second, Position.class);
    assertThat(Math.hypot(a.x() - b.x(), a.y() - b.y())).isCloseTo(20, within(0.01));
  }

  @Test
  void aLightBallStruckByAHeavyOneStaysWithinWhatASaveMayHold() {
    ball(100, 300, Limits.MAX_VELOCITY, 0, 100);
    Entity light = ball(220, 300, 0, 0, 1);

    run(new Game(world), 1);

    assertThat(world.get(light, Velocity.class).x()).isEqualTo(Limits.MAX_VELOCITY);
  }

  @Test
  void inACrowdStaticBallsStayPutNoneEscapesAndEnergyIsKept() {
    Game game = Game.create(2000, 7);
    World crowd = game.world();
    List<Position> statics = staticPositions(crowd);
    double energy = energy(crowd);

    run(game, 300);

    assertThat(staticPositions(crowd)).isNotEmpty().isEqualTo(statics);
    assertThat(energy(crowd)).isCloseTo(energy, withinPercentage(0.1));
    for (Entity ball : crowd.entities()) {
      float radius = crowd.get(ball, Body.class).radius();
      assertThat(crowd.get(ball, Position.class).x()).isBetween(radius, Arena.WIDTH - radius);
      assertThat(crowd.get(ball, Position.class).y()).isBetween(radius, Arena.HEIGHT - radius);
    }
  }

  private Entity ball(float x, float y, float velocityX, float velocityY, float radius) {
    Entity ball =
        world.spawn(new Position(x, y), Velocity.of(velocityX, velocityY), new Body(radius));
    world.update();
    return ball;
  }

  private static void run(Game game, int ticks) {
    for (int i = 0; i < ticks; i++) {
      game.tick();
    }
  }

  private static List<Position> staticPositions(World world) {
    return world.query(Static.class).entities().stream()
        .map(ball -> world.get(ball, Position.class))
        .toList();
  }

  private static double energy(World world) {
    return world.entities().stream()
        .mapToDouble(b -> world.get(b, Body.class).radius() * world.get(b, Velocity.class).speed())
        .map(root -> root * root)
        .sum();
  }
}
