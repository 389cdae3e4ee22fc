package dev.lanes.ecs.slots;

import dev.lanes.ecs.lanes.ChangeBits;
import dev.lanes.ecs.storage.State;

/** A copy of a fixed world's bytes, and of which rows its systems have yet to see. */
public final class FixedState extends State {
  private final byte[] bytes;
  private final ChangeBits[] changes;

  FixedState(FixedCore core) {
    super(core);
    bytes = new byte[core.table().layout().byteSize()];
    changes = new ChangeBits[core.tracked().size()];
    for (int i = 0; i < changes.length; i++) {
      changes[i] = new ChangeBits();
      changes[i].resize(core.table().layout().maxEntities());
    }
  }

  /** The array is its own: don't write. */
  public byte[] bytes() {
    return bytes;
  }

  @Override
  public long byteSize() {
    return bytes.length;
  }

  void capture(FixedCore core) {
    core.table().memory().copyTo(bytes);
    for (int i = 0; i < changes.length; i++) {
      changes[i].copyFrom(core.tracked().get(i).changes(), core.table().used());
    }
  }

  void restore(FixedCore core) {
    core.table().memory().copyFrom(bytes);
    for (int i = 0; i < changes.length; i++) {
      FixedPart<?, ?> part = core.tracked().get(i);
      part.rewind(part.changes(), changes[i], core.table().used(), isOf(core));
    }
  }
}
