package dev.lanes.ecs.run;

import dev.lanes.ecs.storage.Storage;

/** A call on {@code Commands} that waits to be merged. */
public interface Call {
  void merge(Storage storage);
}
