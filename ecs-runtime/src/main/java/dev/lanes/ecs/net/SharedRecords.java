package dev.lanes.ecs.net;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The records of just one tick's changes, which are the same for every viewer that is up to date.
 */
final class SharedRecords {
  private final Places written = new Places();
  private final List<BitWriter> records = new ArrayList<>();
  private int[] positions = {};
  private int count;

  void reserve(int places) {
    written.reserve(places);
    positions = Arrays.copyOf(positions, places);
  }

  @Nullable BitWriter find(int place) {
    return written.has(place) ? records.get(positions[place]) : null;
  }

  /** Returns where to write a place's record. */
  BitWriter add(int place) {
    if (count == records.size()) {
      records.add(new BitWriter());
    }
    written.add(place);
    positions[place] = count;
    return records.get(count++);
  }

  void clear() {
    written.clear();
    count = 0;
  }
}
