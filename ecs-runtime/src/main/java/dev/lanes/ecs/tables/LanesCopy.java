package dev.lanes.ecs.tables;

import dev.lanes.ecs.base.Capacity;
import dev.lanes.ecs.base.Slack;
import dev.lanes.ecs.lanes.ChangeBits;
import dev.lanes.ecs.lanes.LaneSet;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The first rows of one component's lanes. */
final class LanesCopy {
  private final LaneSet<?> lanes;
  private final Slack slack = new Slack();
  private int rows;

  LanesCopy(LaneSet<?> original) {
    lanes = original.blank(0);
  }

  void capture(LaneSet<?> original, int count) {
    if (count > lanes.capacity() || slack.isWorthTrimming(count, lanes.capacity())) {
      lanes.resize(Capacity.forCopy(count, original.capacity()), 0);
    } else if (count < rows) {
      lanes.release(count, rows);
    }
    rows = count;
    lanes.copyRange(original, 0, 0, count);
    ChangeBits changes = lanes.changes();
    if (changes != null) {
      changes.copyFrom(Objects.requireNonNull(original.changes()), count);
    }
  }

  void copyTo(LaneSet<?> target) {
    target.copyRange(lanes, 0, 0, rows);
  }

  @Nullable ChangeBits changes() {
    return lanes.changes();
  }

  int rows() {
    return rows;
  }

  long bytes() {
    return rows * lanes.rowBytes();
  }
}
