package dev.lanes.ecs.spi;

/**
 * The generated code that reads and writes a component in a fixed world's bytes.
 *
 * @param <T> the component's record
 */
public interface SlotPool<T extends Record> {
  /** Returns a new record of a row. */
  T load(int row);

  /** Writes a record to a row, or refuses it and writes nothing. */
  void store(int row, T value);
}
