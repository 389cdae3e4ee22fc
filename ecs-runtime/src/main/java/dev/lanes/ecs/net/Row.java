package dev.lanes.ecs.net;

import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** The values of one component, singleton, edge or event, apart from any world. */
class Row {
  private static final Object[] NO_OBJECTS = {};

  /** Numbers and entities, as lanes give their bits. */
  final long[] words;

  /** Strings, and what codecs wrote. */
  final @Nullable Object[] objects;

  /** The positions of the fields that it has values for. */
  final BitSet fields;

  /** The server's handle for the far end of an edge. */
  long target;

  Row(Layout layout, BitSet fields) {
    words = new long[layout.wordCount()];
    objects = layout.objectCount() == 0 ? NO_OBJECTS : new Object[layout.objectCount()];
    this.fields = fields;
  }
}
