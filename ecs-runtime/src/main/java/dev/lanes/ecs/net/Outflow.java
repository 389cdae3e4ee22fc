package dev.lanes.ecs.net;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/** Messages of any size that must arrive once and in order, cut into numbered pieces. */
final class Outflow {
  /** Some bytes of a message. */
  static final class Piece {
    final long number;
    final byte[] bytes;

    /** Null unless it ends its message. */
    final @Nullable Runnable onArrival;

    boolean isDue = true;
    boolean hasArrived;
    long sent;

    Piece(long number, byte[] bytes, @Nullable Runnable onArrival) {
      this.number = number;
      this.bytes = bytes;
      this.onArrival = onArrival;
    }
  }

  private final Frame.Section section;
  private final Deque<Piece> pieces = new ArrayDeque<>();
  private long nextNumber;
  private long backlog;

  Outflow(Frame.Section section) {
    this.section = section;
  }

  /** Returns the bytes that are not known to have arrived. */
  long backlog() {
    return backlog;
  }

  void post(BitWriter message, int pieceBytes, Runnable onArrival) {
    byte[] bytes = message.toBytes(0);
    for (int from = 0; from < bytes.length; from += pieceBytes) {
      int to = Math.min(bytes.length, from + pieceBytes);
      pieces.add(
          new Piece(
              nextNumber++,
              Arrays.copyOfRange(bytes, from, to),
              to == bytes.length ? onArrival : null));
    }
    backlog += bytes.length;
  }

  /** Sends the pieces that are due, and returns whether there was room for them all. */
  boolean send(Packer packer) {
    int count = 0;
    for (Piece piece : pieces) {
      if (count++ == Frame.WINDOW || (piece.isDue && !packer.add(section, piece))) {
        return false;
      }
    }
    return true;
  }

  /** Lets go of the first pieces, as far as they have arrived. */
  void dropArrived() {
    while (!pieces.isEmpty() && pieces.getFirst().hasArrived) {
      Piece piece = pieces.removeFirst();
      backlog -= piece.bytes.length;
      if (piece.onArrival != null) {
        piece.onArrival.run();
      }
    }
  }
}
