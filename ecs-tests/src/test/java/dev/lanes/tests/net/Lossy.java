package dev.lanes.tests.net;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Random;

/** One direction of a seeded network, which loses, doubles and delays. */
final class Lossy {
  private record Sent(long due, long order, byte[] bytes) {}

  private final Random random;
  private final PriorityQueue<Sent> queue =
      new PriorityQueue<>(Comparator.comparingLong(Sent::due).thenComparingLong(Sent::order));
  private long now;
  double loss;
  int leastDelay;
  int mostDelay;

  Lossy(long seed) {
    random = new Random(seed);
  }

  /** Sends a tick's packets, and returns those that arrive in it. */
  List<byte[]> carry(List<byte[]> packets) {
    for (byte[] packet : packets) {
      int copies = random.nextDouble() < loss ? 0 : random.nextDouble() < loss ? 2 : 1;
      for (; copies > 0; copies--) {
        queue.add(
            new Sent(now + random.nextInt(leastDelay, mostDelay + 1), random.nextLong(), packet));
      }
    }
    List<byte[]> arrived = new ArrayList<>();
    while (!queue.isEmpty() && queue.peek().due() <= now) {
      arrived.add(queue.poll().bytes());
    }
    now++;
    return arrived;
  }
}
