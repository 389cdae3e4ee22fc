package dev.lanes.ecs.state.compare;

import dev.lanes.ecs.lanes.LaneSet;
import dev.lanes.ecs.state.image.SavedField;
import dev.lanes.ecs.storage.Core;
import dev.lanes.ecs.storage.Part;
import org.jspecify.annotations.Nullable;

/**
 * Hashes a world entity by entity. Peers on different releases compare these, so it must not
 * change.
 */
public final class Checksum implements Part.Visitor, SavedValues.Visitor {
  /** What is the same for each row of a part. The Java specification fixes the hash of a string. */
  @SuppressWarnings("ArrayRecordComponent") // never compared
  private record Shape(int nameHash, int @Nullable [] plainArrays) {}

  private final Core core;
  private final @Nullable Shape[] shapes;
  private final SavedValues values;
  private long hash;

  private Checksum(Core core) {
    this.core = core;
    shapes = new Shape[core.parts().withEvents().size()];
    values = new SavedValues(core, core.resources(), "take a checksum");
  }

  public static long of(Core core) {
    core.requireNothingQueued("take a checksum");
    // A codec can reach the world through a resource.
    core.beginIteration();
    try {
      return new Checksum(core).hashWorld();
    } finally {
      core.endIteration();
    }
  }

  @Override
  public void bits(SavedField leaf, int element, long bits) {
    add(bits);
  }

  @Override
  public void text(SavedField leaf, int element, @Nullable Object value) {
    if (value instanceof String text) {
      add(text.length() + 1L);
      text.chars().forEach(this::add);
    } else if (value instanceof byte[] bytes) {
      add(bytes.length);
      for (byte each : bytes) {
        add(each);
      }
    } else {
      add(0);
    }
  }

  @Override
  public void row(Part<?, ?> part, long owner, long target, LaneSet<?> lanes, int row) {
    Shape shape = shapes[part.id()];
    if (shape == null) {
      shape = new Shape(part.binding().name().hashCode(), values.plainArrays(part));
      shapes[part.id()] = shape;
    }
    int[] arrays = shape.plainArrays;
    if (arrays == null) {
      add(shape.nameHash);
      values.visit(part, lanes, row, this);
    } else {
      // Each step waits for the last, so the hash stays in a register.
      long mixed = mix(hash, shape.nameHash);
      for (int array : arrays) {
        mixed = mix(mixed, lanes.bitsAt(array, row));
      }
      hash = mixed;
    }
    if (target != Part.NOBODY) {
      add(target);
    }
  }

  @Override
  public void arrival(Part<?, ?> part, long source) {
    add(source);
  }

  @Override
  public void reader(Part<?, ?> part, String system, int read) {
    // One that has read none is in the same place as one that is not yet known.
    if (read > 0) {
      add(system.hashCode());
      add(read);
    }
  }

  private long hashWorld() {
    core.forEachOwner(
        owner -> {
          if (owner != Part.NOBODY) {
            add(owner);
          }
          core.visit(owner, this);
        });
    return hash;
  }

  private void add(long value) {
    hash = mix(hash, value);
  }

  /** Each step can be reversed, so two worlds that differ in one value never share a hash. */
  private static long mix(long hash, long value) {
    long mixed = (hash ^ value) * 0x9E3779B97F4A7C15L + 1;
    mixed = (mixed ^ (mixed >>> 32)) * 0xD6E8FEB86659FD93L;
    return mixed ^ (mixed >>> 29);
  }
}
