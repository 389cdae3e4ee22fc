package dev.lanes.demo.game;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lanes.ecs.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GridTest {
  private record Pair(int low, int high) {}

  private final Grid grid = new Grid();
  private final Crowd crowd = new Crowd();

  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3, 4, 5})
  void itFindsEachPairThatBruteForceFindsExactlyOnce(long seed) {
    Random random = new Random(seed);
    // One grid serves crowds that grow and shrink, as it does in play.
    for (int count : new int[] {300, 0, 1, 2, 1500, 40}) {
      build(ballsOfAllSizesInAndOutOfTheArena(count, random));
      List<Pair> found = new ArrayList<>();
      grid.forEachOverlap((a, b) -> found.add(new Pair(Math.min(a, b), Math.max(a, b))));
      found.sort((a, b) -> a.low != b.low ? a.low - b.low : a.high - b.high);

      assertThat(found).isEqualTo(bruteForce());
      assertThat(found).hasSizeGreaterThanOrEqualTo(count / 100);
    }
  }

  @Test
  void aHundredThousandBallsNeedOnlyAFewTestsEach() {
    build(Game.create(100_000, 1).world());

    assertThat(grid.pairsToTest()).isBetween(100_000L, 1_500_000L);
  }

  private void build(World world) {
    crowd.copyFrom(world);
    grid.build(crowd);
  }

  private static World ballsOfAllSizesInAndOutOfTheArena(int count, Random random) {
    World world = BallsSchema.newWorld();
    for (int i = 0; i < count; i++) {
      float x = random.nextFloat(-100, Arena.WIDTH + 100);
      float y = random.nextFloat(-100, Arena.HEIGHT + 100);
      float radius = random.nextFloat(0.1f, i % 30 == 0 ? 450 : 25);
      world.spawn(new Position(x, y), Velocity.of(0, 0), new Body(radius));
    }
    world.update();
    return world;
  }

  private List<Pair> bruteForce() {
    List<Pair> pairs = new ArrayList<>();
    for (int a = 0; a < crowd.size; a++) {
      for (int b = a + 1; b < crowd.size; b++) {
        double distance = Math.hypot(crowd.x[a] - crowd.x[b], crowd.y[a] - crowd.y[b]);
        if (distance < crowd.radius[a] + crowd.radius[b]) {
          pairs.add(new Pair(a, b));
        }
      }
    }
    return pairs;
  }
}
