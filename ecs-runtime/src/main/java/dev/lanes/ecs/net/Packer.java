package dev.lanes.ecs.net;

import java.util.ArrayList;
import java.util.List;

/** Fills one viewer's packets for a tick, within their size, the budget and the window. */
final class Packer {
  /** The end of a run of records, the end of the sections, and the checksum. */
  private static final int TRAILER_BITS = 1 + Frame.TAG_BITS + 8 * Frame.CHECKSUM_BYTES;

  /** The most that a piece takes for its section's tag, number, flag and length. */
  private static final int PIECE_BITS = Frame.TAG_BITS + 69 + 1 + 20;

  private static final int NO_RUN = Integer.MAX_VALUE;

  private final Broadcast broadcast;
  private final Flights flights;
  private final int connection;
  private final BitWriter out = new BitWriter();
  private final List<Known> records = new ArrayList<>();
  private final List<Outflow.Piece> pieces = new ArrayList<>();
  private final List<Frame.Section> flows = new ArrayList<>();
  private List<byte[]> packets = new ArrayList<>();
  private long tick;
  private int budget;
  private boolean isOpen;

  /** The place of the last record of the run that is open. */
  private int previous = NO_RUN;

  Packer(Broadcast broadcast, Flights flights, int connection) {
    this.broadcast = broadcast;
    this.flights = flights;
    this.connection = connection;
  }

  void begin(long now, int bytes) {
    tick = now;
    budget = bytes;
    packets = new ArrayList<>();
  }

  /** Adds a record, or returns false if this tick has no room for it. */
  boolean add(Known known, BitWriter record) {
    if (!makeRoom(1 + Frame.TAG_BITS + BitWriter.bitsOfCount(known.place + 1L) + record.bits())) {
      return false;
    }
    if (known.place <= previous) {
      beginSection(Frame.Section.RECORDS);
      previous = -1;
    }
    out.writeCount(known.place - previous);
    out.append(record);
    previous = known.place;
    known.sent = tick;
    records.add(known);
    return true;
  }

  /** As for a record. A packet has at most one piece of each flow. */
  boolean add(Frame.Section flow, Outflow.Piece piece) {
    if (flows.contains(flow)) {
      close();
    }
    if (!makeRoom(1 + PIECE_BITS + 8L * piece.bytes.length)) {
      return false;
    }
    beginSection(flow);
    out.writeSized(piece.number);
    out.writeFlag(piece.onArrival != null);
    out.writeBytes(piece.bytes);
    piece.isDue = false;
    piece.sent = tick;
    pieces.add(piece);
    flows.add(flow);
    return true;
  }

  /** Returns the tick's packets. With nothing to say, one gives just the tick. */
  List<byte[]> finish() {
    close();
    if (packets.isEmpty()) {
      writeHeader();
      out.writeFlag(false);
      packets.add(Frame.seal(out, connection));
    }
    return packets;
  }

  private boolean makeRoom(long bits) {
    if (isOpen && fits(bits)) {
      return true;
    }
    close();
    if (flights.span() >= Frame.WINDOW) {
      return false;
    }
    writeHeader();
    out.writeFlag(true);
    out.writeSized(flights.nextNumber());
    out.writeCount(flights.span());
    isOpen = fits(bits);
    return isOpen;
  }

  private boolean fits(long bits) {
    return out.bits() + bits + TRAILER_BITS <= 8L * Math.min(budget, broadcast.packetSize());
  }

  private void writeHeader() {
    Frame.Type type = flights.hasHeard() ? Frame.Type.STATE : Frame.Type.GREETING;
    Frame.begin(out, type, broadcast.layouts().fingerprint(), connection);
    if (type == Frame.Type.GREETING) {
      out.append(broadcast.greeting());
    }
    out.writeSized(tick);
  }

  private void beginSection(Frame.Section section) {
    if (previous != NO_RUN) {
      out.writeCount(0);
      previous = NO_RUN;
    }
    out.write(Frame.code(section), Frame.TAG_BITS);
  }

  private void close() {
    if (isOpen) {
      beginSection(Frame.Section.END);
      byte[] packet = Frame.seal(out, connection);
      packets.add(packet);
      budget -= packet.length;
      flights.add(tick, new ArrayList<>(records), List.copyOf(pieces));
      records.clear();
      pieces.clear();
      flows.clear();
      isOpen = false;
    }
  }
}
