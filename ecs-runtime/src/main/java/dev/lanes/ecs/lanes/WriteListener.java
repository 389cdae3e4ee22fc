package dev.lanes.ecs.lanes;

/** Hears of writes to the rows of entities, for the indexes of their fields. */
public interface WriteListener {
  void written(int slot);

  void allWritten();
}
