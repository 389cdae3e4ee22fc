package dev.lanes.ecs.net;

import dev.lanes.ecs.base.LongList;
import dev.lanes.ecs.storage.EventPart;
import dev.lanes.ecs.storage.Part;
import java.util.BitSet;
import java.util.List;

/** Reads the server's events of one type, once each. */
final class EventTap {
  /** An event, and the entities that it names in the order of its fields. */
  record Taken(Layout layout, Row row, LongList named) {}

  private final Layout layout;
  private final BitSet sent;
  private final EventPart<?, ?>.Cursor cursor;

  EventTap(Layout layout, BitSet sent, String reader) {
    this.layout = layout;
    this.sent = sent;
    cursor = ((EventPart<?, ?>) layout.part).cursor(reader, this, true);
  }

  void drainTo(List<Taken> events) {
    cursor.hearSinceRewind();
    cursor.open(true);
    try {
      for (int at = cursor.take(); at >= 0; at = cursor.take()) {
        Taken event = new Taken(layout, new Row(layout, sent), new LongList());
        layout.take(layout.part.lanesOf(Part.NOBODY), at, event.row);
        layout.addReferences(event.row, event.named);
        events.add(event);
      }
    } finally {
      cursor.close();
    }
  }
}
