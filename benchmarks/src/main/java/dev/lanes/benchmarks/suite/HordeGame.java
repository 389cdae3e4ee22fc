package dev.lanes.benchmarks.suite;

/** The horde demo on one library. Each makes the same moves, whatever its order of entities. */
public interface HordeGame {
  void tick();

  /** Returns a sum over every enemy, shot and drop, and the hero's kills and loot. */
  long digest();

  static HordeGame of(Library library, int enemies) {
    return switch (library) {
      case LANES -> new LanesHorde(enemies);
      case ARTEMIS -> new ArtemisHorde(enemies);
      case FLEKS -> new FleksHorde(enemies);
      default -> throw new IllegalArgumentException(library + " has no horde.");
    };
  }

  static long hash(Object... values) {
    long hash = 0;
    for (Object value : values) {
      hash = (hash + value.hashCode()) * 0x9E3779B97F4A7C15L;
      hash ^= hash >>> 32;
    }
    return hash;
  }
}
