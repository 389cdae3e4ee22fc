package dev.lanes.benchmarks.suite;

import java.util.SplittableRandom;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * The numbers that every library starts from and computes with. Entities are numbered as spawned.
 */
final class Rules {
  static final float WALL = 50;
  static final float FULL_HP = 100;
  static final float DRAIN = 40;
  static final float RESPAWN_SECONDS = 0.5f;
  static final float HIT = 3;
  static final float BURN = 2;

  /** The tags whose combinations make the small archetypes. */
  static final int TAGS = 10;

  static final int ARCHETYPES = 1000;

  /** How often the large body repeats its step. */
  static final int RELAXATIONS = 16;

  private Rules() {}

  // Cheap, so that the benchmarks of spawning don't measure these.

  static float x(int n) {
    return (n & 63) - 32;
  }

  static float y(int n) {
    return (n >> 6 & 63) - 32;
  }

  static float speedX(int n) {
    return (n & 15) - 7.5f;
  }

  static float speedY(int n) {
    return (n >> 4 & 15) - 7.5f;
  }

  static float pushX(int n) {
    return (n & 3) - 1.5f;
  }

  static float pushY(int n) {
    return (n >> 2 & 3) - 1.5f;
  }

  /** Scattered, so that neighbours don't die together. */
  static float hp(int n) {
    return 1 + new SplittableRandom(n).nextInt(100);
  }

  /** Starts a sixth of the entities dead, as they are in the long run. */
  static float deadFor(int n) {
    SplittableRandom random = new SplittableRandom(~n);
    return random.nextInt(6) == 0 ? random.nextFloat(0.01f, RESPAWN_SECONDS) : 0;
  }

  static float startingHp(int n) {
    return deadFor(n) > 0 ? 0 : hp(n);
  }

  static boolean hasTag(int n, int tag) {
    return (n % ARCHETYPES >> tag & 1) != 0;
  }

  static int tagBits(IntPredicate has) {
    return IntStream.range(0, TAGS).filter(has).map(tag -> 1 << tag).sum();
  }

  static float relaxFully(float position, float speed, float dt) {
    float relaxed = position;
    for (int step = 0; step < RELAXATIONS; step++) {
      relaxed = Steps.relaxed(relaxed, speed, dt);
    }
    return relaxed;
  }
}
