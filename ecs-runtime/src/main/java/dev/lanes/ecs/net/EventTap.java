package dev.lanes.ecs.net;

import dev.lanes.ecs.base.LongList;
import dev.lanes.ecs.storage.EntityIndex;
import dev.lanes.ecs.storage.EventPart;
import dev.lanes.ecs.storage.Part;
import java.util.BitSet;
import java.util.List;

/** Reads the server's events of one type, once each. */
final class EventTap {
  /**
   * An event, with the fields that are sent.
   *
   * @param named the entities in those fields
   * @param subjects the entities in all its fields, as far as the first that is alive
   */
  record Taken(Layout layout, Row row, LongList named, LongList subjects) {}

  private final Layout layout;
  private final BitSet sent;
  private final EntityIndex index;
  private final EventPart<?, ?>.Cursor cursor;

  EventTap(Layout layout, BitSet sent, String reader, EntityIndex index) {
    this.index = index;
    this.layout = layout;
    this.sent = sent;
    cursor = ((EventPart<?, ?>) layout.part).cursor(reader, this, true);
  }

  void drainTo(List<Taken> events) {
    cursor.hearSinceRewind();
    cursor.open(true);
    try {
      for (int at = cursor.take(); at >= 0; at = cursor.take()) {
        Row row = new Row(layout, sent);
        events.add(new Taken(layout, row, take(at, row), subjects(at)));
      }
    } finally {
      cursor.close();
    }
  }

  /** Fills a row, and returns the entities in it. */
  private LongList take(int at, Row row) {
    LongList named = new LongList();
    layout.take(layout.part.lanesOf(Part.NOBODY), at, row);
    layout.addReferences(row, named);
    return named;
  }

  private LongList subjects(int at) {
    LongList all = take(at, new Row(layout, layout.referring()));
    LongList subjects = new LongList();
    for (int i = 0; i < all.size() && (i == 0 || !index.isAlive(all.get(i - 1))); i++) {
      subjects.add(all.get(i));
    }
    return subjects;
  }
}
