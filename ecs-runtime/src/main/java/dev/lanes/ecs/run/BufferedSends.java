package dev.lanes.ecs.run;

import dev.lanes.ecs.spi.Sends;
import dev.lanes.ecs.storage.EventPart;
import dev.lanes.ecs.storage.Staging;

/** The events of one type that some rows have sent, which wait for their system to end. */
final class BufferedSends<P> implements Sends<P> {
  private final EventPart<?, P> part;
  private final Staging<?, P> rows;
  private final CommandBuffer buffer;

  <T extends Record> BufferedSends(EventPart<T, P> part, CommandBuffer buffer) {
    this.part = part;
    this.buffer = buffer;
    rows = new Staging<>(part.binding(), part.columns());
  }

  @Override
  public int open() {
    buffer.requireOpen();
    rows.reserve(1);
    return rows.row();
  }

  @Override
  public P pool() {
    return rows.lanes().pool();
  }

  @Override
  public void commit() {
    rows.commit();
  }

  EventPart<?, P> part() {
    return part;
  }

  int count() {
    return rows.row();
  }

  void deliver() {
    part.append(rows.lanes(), 0, rows.row());
    clear();
  }

  void clear() {
    rows.clear();
  }
}
