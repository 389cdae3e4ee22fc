package dev.lanes.ecs.tables;

import dev.lanes.ecs.base.Slack;
import dev.lanes.ecs.lanes.ChangeBits;

/** A snapshot's copy of a sparse component's values. The tables' copy says which rows have it. */
final class SparseCopy implements Copy {
  private final int number;
  private final PackedRows<?> rows;
  private final Slack slack = new Slack();

  SparseCopy(int number, PackedRows<?> original) {
    this.number = number;
    rows = new PackedRows<>(original.lanes().blank(0));
  }

  @Override
  public void capture(TableCore core) {
    PackedRows<?> original = partIn(core).rows();
    rows.copyFrom(original);
    if (slack.isWorthTrimming(rows.size(), rows.capacity())) {
      rows.trim();
    }
    ChangeBits changes = rows.lanes().changes();
    if (changes != null) {
      changes.copyFrom(partIn(core).changes(), rows.size());
    }
  }

  @Override
  public void reserve(TableCore core, boolean isSameWorld) {
    partIn(core).rows().reserve(rows.size());
  }

  @Override
  public void restore(TableCore core, boolean isSameWorld) {
    SparsePart<?, ?> part = partIn(core);
    part.rows().copyFrom(rows);
    ChangeBits changes = rows.lanes().changes();
    if (changes != null) {
      part.rewind(part.changes(), changes, rows.size(), isSameWorld);
    }
  }

  @Override
  public long bytes() {
    return rows.bytes(rows.size());
  }

  private SparsePart<?, ?> partIn(TableCore core) {
    return core.parts().sparse().get(number);
  }
}
