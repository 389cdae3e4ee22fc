package dev.lanes.ecs.net;

import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Puts the pieces of an {@link Outflow} together again. Looking at one changes nothing. */
final class Inflow {
  /** Some bytes of a message. */
  @SuppressWarnings("ArrayRecordComponent") // never written, and never compared
  record Piece(long number, boolean isLast, byte[] bytes) {}

  private static final int PIECE_BYTES = 96;

  private final Map<Long, Piece> pieces = new HashMap<>();

  /** The first piece of the oldest message that is not whole. */
  private long start;

  /** The first piece that is missing. */
  private long gap;

  private long bytes;

  long bytes() {
    return bytes;
  }

  Piece read(BitReader in) throws PacketException {
    return new Piece(
        in.readSized("a piece", gap + Frame.WINDOW - 1), in.readFlag(), in.readBytes());
  }

  /** Returns the messages that a piece would make whole. */
  List<byte[]> completedBy(Piece added) {
    List<byte[]> messages = new ArrayList<>();
    long first = start;
    for (Piece piece = added.number == gap ? added : null;
        piece != null;
        piece = pieces.get(piece.number + 1)) {
      if (piece.isLast) {
        ByteArrayOutputStream message = new ByteArrayOutputStream();
        for (; first <= piece.number; first++) {
          byte[] part = Objects.requireNonNull(first == gap ? added : pieces.get(first)).bytes;
          message.write(part, 0, part.length);
        }
        messages.add(message.toByteArray());
      }
    }
    return messages;
  }

  void add(Piece added) {
    if (added.number < gap || pieces.putIfAbsent(added.number, added) != null) {
      return;
    }
    bytes += PIECE_BYTES + added.bytes.length;
    for (Piece piece = pieces.get(gap); piece != null; piece = pieces.get(++gap)) {
      for (; piece.isLast && start <= gap; start++) {
        bytes -= PIECE_BYTES + Objects.requireNonNull(pieces.remove(start)).bytes.length;
      }
    }
  }
}
