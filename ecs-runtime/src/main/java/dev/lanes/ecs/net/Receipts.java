package dev.lanes.ecs.net;

import java.util.BitSet;

/** Which of the latest packets a client has taken in: the body of an acknowledgement. */
final class Receipts {
  /** By each packet's number, modulo the window. */
  private final BitSet taken = new BitSet(Frame.WINDOW);

  private long tick;

  /** The oldest packet that the server still cares about. */
  private long first;

  private long end;

  /** Refuses what a server at this tick, which has sent this many packets, cannot have sent. */
  static Receipts read(BitReader in, long ticks, long packets) throws PacketException {
    Receipts receipts = new Receipts();
    receipts.tick = in.readSized("a tick", Frame.MOST_NUMBER);
    receipts.end = in.readSized("a packet's number", Frame.MOST_NUMBER);
    if (receipts.tick > ticks || receipts.end > packets) {
      throw PacketException.malformed(
          "it acknowledges what was never sent: tick %s and %s packets, of %s and %s"
              .formatted(receipts.tick, receipts.end, ticks, packets));
    }
    receipts.first = receipts.end - in.readCount("a span", Math.min(Frame.WINDOW, receipts.end));
    boolean isTaken = true;
    for (long next = receipts.end; next > receipts.first; isTaken = !isTaken) {
      for (long run = in.readCount("a run", next - receipts.first - 1) + 1; run > 0; run--) {
        receipts.taken.set(position(--next), isTaken);
      }
    }
    in.finish();
    return receipts;
  }

  /** Writes runs from the newest packet back, of taken ones and missed ones in turn. */
  void write(BitWriter out) {
    out.writeSized(tick);
    out.writeSized(end);
    out.writeCount(end - first);
    for (long next = end; next > first; ) {
      long start = next--;
      while (next > first && has(next - 1) == has(start - 1)) {
        next--;
      }
      out.writeCount(start - next - 1);
    }
  }

  long tick() {
    return tick;
  }

  boolean has(long number) {
    return number >= first && number < end && taken.get(position(number));
  }

  boolean wants(long number) {
    return number >= first && !has(number);
  }

  void hear(long packetTick) {
    tick = Math.max(tick, packetTick);
  }

  /** Takes a packet that it wants, which is less than a window after the oldest that matters. */
  void take(long number, long oldest) {
    first = Math.max(first, oldest);
    for (long missed = Math.max(end, first); missed < number; missed++) {
      taken.clear(position(missed));
    }
    end = Math.max(end, number + 1);
    taken.set(position(number));
  }

  private static int position(long number) {
    return (int) (number % Frame.WINDOW);
  }
}
