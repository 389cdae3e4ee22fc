package dev.lanes.ecs.net;

import dev.lanes.ecs.base.LongList;

/**
 * An event as it was read.
 *
 * @param needs pairs of a place and a tick, from which on the client must have a record of it
 */
record HeldEvent(Layout layout, Row row, LongList needs) {
  long bytes() {
    return layout.bytes(row) + Long.BYTES * (16L + 2L * needs.size());
  }
}
