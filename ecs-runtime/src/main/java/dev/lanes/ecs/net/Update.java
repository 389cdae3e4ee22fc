package dev.lanes.ecs.net;

import java.util.List;
import java.util.Map;

/**
 * A record as it was read: what is at a place at some tick.
 *
 * @param remote the server's handle, if the record is whole and not of the singletons
 * @param changed the tick of its last change
 * @param hadRested whether it had no change in the tick before that
 * @param rows each part that it speaks of, with no rows for one that has gone
 */
record Update(
    int place,
    long tick,
    Update.Type type,
    long remote,
    long changed,
    boolean hadRested,
    Map<Layout, List<Row>> rows) {
  enum Type {
    GONE,
    WHOLE,
    CHANGES
  }
}
