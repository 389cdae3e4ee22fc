package dev.lanes.demo.duel;

import java.util.ArrayDeque;
import java.util.Deque;

/** One direction of a simulated network, which delivers every input, in order and late. */
final class Link {
  private record Packet(long tick, Input input) {}

  private final Deque<Packet> inFlight = new ArrayDeque<>();

  void send(long tick, Input input) {
    inFlight.add(new Packet(tick, input));
  }

  /** Hands over the inputs that were sent before a tick. */
  void deliver(long before, Peer to) {
    while (!inFlight.isEmpty() && inFlight.getFirst().tick() < before) {
      to.receive(inFlight.removeFirst().input());
    }
  }

  /** Drops the inputs from a tick on, which a rewind has undone. */
  void unsend(long from) {
    inFlight.removeIf(packet -> packet.tick() >= from);
  }
}
