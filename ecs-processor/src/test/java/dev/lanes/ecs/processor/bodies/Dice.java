package dev.lanes.ecs.processor.bodies;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Supplier;

/** Seeded chance. Unlike {@code Random}, it gives unrelated rolls for neighbouring seeds. */
final class Dice {
  private final SplittableRandom random;

  Dice(long seed) {
    random = new SplittableRandom(seed);
  }

  int below(int bound) {
    return random.nextInt(bound);
  }

  /** Includes both ends. */
  int between(int least, int most) {
    return least + below(most - least + 1);
  }

  boolean percent(int chance) {
    return below(100) < chance;
  }

  long bits() {
    return random.nextLong();
  }

  double fraction() {
    return random.nextDouble();
  }

  <T> T pick(List<T> items) {
    return items.get(below(items.size()));
  }

  /** Picks one of some words with spaces between them. */
  String word(String words) {
    return pick(List.of(words.split(" ")));
  }

  <T> List<T> shuffled(List<T> items) {
    List<T> result = new ArrayList<>();
    items.forEach(item -> result.add(below(result.size() + 1), item));
    return result;
  }

  Choice choice() {
    return new Choice();
  }

  /** Weighted ways to make some text, of which only the chosen one runs. */
  final class Choice {
    private final List<Supplier<String>> tickets = new ArrayList<>();

    Choice or(int weight, Supplier<String> way) {
      return or(true, weight, way);
    }

    Choice or(boolean isPossible, int weight, Supplier<String> way) {
      for (int i = 0; isPossible && i < weight; i++) {
        tickets.add(way);
      }
      return this;
    }

    String roll() {
      return pick(tickets).get();
    }
  }
}
