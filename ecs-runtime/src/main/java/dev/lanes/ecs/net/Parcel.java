package dev.lanes.ecs.net;

import dev.lanes.ecs.annotations.Trait;
import dev.lanes.ecs.base.Handles;
import dev.lanes.ecs.base.Kind;
import dev.lanes.ecs.base.LongList;
import dev.lanes.ecs.storage.Part;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** All that one packet brings, read and checked before any of it takes effect. */
final class Parcel {
  final List<Update> updates = new ArrayList<>();
  final List<HeldEvent> events = new ArrayList<>();
  final Map<Inflow, Inflow.Piece> pieces = new HashMap<>();

  private final Layouts layouts;
  private final Mirrors mirrors;
  private final Set<Integer> pages = new HashSet<>();
  private final long limit;
  private long bytes;

  /** {@code held} is how many of the bytes that a replica may hold it already does. */
  Parcel(Layouts layouts, Mirrors mirrors, long held, long limit) {
    this.layouts = layouts;
    this.mirrors = mirrors;
    this.limit = limit;
    bytes = held;
  }

  void read(BitReader in, long tick, Inflow large, Inflow eventFlow) throws PacketException {
    Frame.Section[] sections = Frame.Section.values();
    for (Frame.Section section = sections[(int) in.read(Frame.TAG_BITS)];
        section != Frame.Section.END;
        section = sections[(int) in.read(Frame.TAG_BITS)]) {
      if (section == Frame.Section.RECORDS) {
        readRun(in, tick);
        continue;
      }
      for (byte[] bytes : readPiece(in, section == Frame.Section.LARGE ? large : eventFlow)) {
        BitReader message = new BitReader(bytes, bytes.length);
        if (section == Frame.Section.LARGE) {
          long itsTick = message.readSized("a tick", Frame.MOST_NUMBER);
          readRecord(message, (int) message.readSized("a place", Handles.MAX_SLOTS), itsTick);
        } else {
          readEvents(message);
        }
        message.finish();
      }
    }
    in.finish();
  }

  private List<byte[]> readPiece(BitReader in, Inflow flow) throws PacketException {
    Inflow.Piece piece = flow.read(in);
    if (pieces.put(flow, piece) != null) {
      throw PacketException.malformed("it has two pieces of one flow");
    }
    charge(piece.bytes().length);
    return flow.completedBy(piece);
  }

  private void readRun(BitReader in, long tick) throws PacketException {
    long place = -1;
    for (long gap = readGap(in, place); gap > 0; gap = readGap(in, place)) {
      place += gap;
      readRecord(in, (int) place, tick);
    }
  }

  private static long readGap(BitReader in, long place) throws PacketException {
    return in.readCount("the gap before a record", Handles.MAX_SLOTS - place);
  }

  private void readRecord(BitReader in, int place, long tick) throws PacketException {
    boolean isNew = in.readFlag();
    if (pages.add(PlaceTicks.page(place))) {
      charge(mirrors.ticks.costOf(place));
    }
    if (isNew && !in.readFlag()) {
      if (place == Places.SINGLETONS) {
        throw PacketException.malformed("it despawns the singletons");
      }
      updates.add(new Update(place, tick, Update.Type.GONE, 0, tick, false, Map.of()));
      return;
    }
    if (!isNew && mirrors.lacks(place, tick)) {
      throw PacketException.malformed("it changes an entity that was never sent");
    }
    charge(isNew ? Mirror.BYTES : 0);
    long remote = isNew ? WireField.readHandle(in, place - 1) : 0;
    long changed = tick - in.readCount("the age of a change", tick);
    boolean hadRested = in.readFlag();
    Map<Layout, List<Row>> rows = new LinkedHashMap<>();
    for (int least = 0; in.readFlag(); ) {
      Layout layout = layouts.read(in, least);
      rows.put(layout, readRows(in, layout, place));
      least = layout.part.id() + 1;
    }
    Update.Type type = isNew ? Update.Type.WHOLE : Update.Type.CHANGES;
    remote = place == Places.SINGLETONS ? Part.NOBODY : remote;
    updates.add(new Update(place, tick, type, remote, changed, hadRested, rows));
  }

  private List<Row> readRows(BitReader in, Layout layout, int place) throws PacketException {
    Kind kind = layout.part.kind();
    if (kind == Kind.EVENT || (kind == Kind.SINGLETON) != (place == Places.SINGLETONS)) {
      throw misplaced(layout);
    }
    if (kind == Kind.RELATION) {
      return readEdges(in, layout);
    }
    if (in.readFlag()) {
      return List.of(readRow(in, layout));
    }
    if (kind == Kind.SINGLETON) {
      throw PacketException.malformed("it removes the singleton " + layout.name());
    }
    return List.of();
  }

  private List<Row> readEdges(BitReader in, Layout layout) throws PacketException {
    boolean isExclusive = layout.part.binding().traits().contains(Trait.EXCLUSIVE);
    Map<Long, Row> edges = new LinkedHashMap<>();
    for (long target = WireField.readEntity(in); target != 0; target = WireField.readEntity(in)) {
      Row edge = readRow(in, layout);
      edge.target = target;
      if (edges.put(target, edge) != null || (isExclusive && edges.size() > 1)) {
        throw PacketException.malformed("it has an edge too many of " + layout.name());
      }
    }
    return List.copyOf(edges.values());
  }

  private void readEvents(BitReader in) throws PacketException {
    while (in.readFlag()) {
      Layout layout = layouts.read(in, 0);
      if (layout.part.kind() != Kind.EVENT) {
        throw misplaced(layout);
      }
      LongList needs = new LongList();
      while (in.readFlag()) {
        needs.add(in.readSized("a place", Handles.MAX_SLOTS));
        needs.add(in.readSized("a tick", Frame.MOST_NUMBER));
        charge(4L * Long.BYTES);
      }
      events.add(new HeldEvent(layout, readRow(in, layout), needs));
    }
  }

  private Row readRow(BitReader in, Layout layout) throws PacketException {
    Row row = layout.read(in);
    charge(layout.bytes(row));
    return row;
  }

  private void charge(long more) throws PacketException {
    bytes += more;
    if (bytes > limit) {
      throw new PacketException(
          "it would make the replica hold more than %s bytes. Show the viewer less, or raise memoryLimit."
              .formatted(limit));
    }
  }

  private static PacketException misplaced(Layout layout) {
    return PacketException.malformed(
        "it has the %s %s where none can be".formatted(layout.part.kind().noun(), layout.name()));
  }
}
