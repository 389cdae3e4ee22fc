package dev.lanes.ecs.net;

import dev.lanes.ecs.base.Handles;
import dev.lanes.ecs.base.LongList;
import dev.lanes.ecs.lanes.LaneSet;
import dev.lanes.ecs.state.image.SavedField;
import java.util.function.LongPredicate;
import java.util.function.LongUnaryOperator;

/** Carries the values of one field between lanes, a {@link Row} and the wire. */
abstract class WireField {
  final SavedField saved;

  /** Where its values start, among a row's words or objects. */
  final int offset;

  final int count;

  WireField(SavedField saved, int offset) {
    this.saved = saved;
    this.offset = offset;
    count = saved.values().length();
  }

  static void writeEntity(BitWriter out, long entity) {
    out.writeFlag(entity != 0);
    if (entity != 0) {
      out.writeSized(Handles.index(entity));
      out.writeCount(Handles.generation(entity) - 1L);
    }
  }

  static long readEntity(BitReader in) throws PacketException {
    return in.readFlag() ? readHandle(in, (int) in.readSized("an index", Handles.MAX_SLOTS)) : 0;
  }

  static long readHandle(BitReader in, int index) throws PacketException {
    return Handles.bits(index, 1 + (int) in.readCount("a generation", Integer.MAX_VALUE - 1));
  }

  /** Copies from the server's lanes, and returns whether the row held something else. */
  abstract boolean take(LaneSet<?> lanes, int at, Row row);

  /** Writes null for an entity that is not seen. */
  abstract void write(Row row, BitWriter out, LongPredicate sees);

  abstract void read(BitReader in, Row row) throws PacketException;

  /** Writes to the first row of a client's lanes, with its own handles for the server's. */
  abstract void give(Row row, LaneSet<?> lanes, LongUnaryOperator locals);

  void copy(Row from, Row to) {
    System.arraycopy(from.objects, offset, to.objects, offset, count);
  }

  boolean mayRefer() {
    return false;
  }

  /** Returns false if its value in a row is sure to name no entity. */
  boolean refers(Row row) {
    return mayRefer();
  }

  void addReferences(Row row, LongList references) {}

  /** Returns about how much memory its objects take. */
  long objectBytes(Row row) {
    return 0;
  }
}
