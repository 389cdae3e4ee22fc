package dev.lanes.ecs.state.compare;

import dev.lanes.ecs.base.Kind;
import dev.lanes.ecs.lanes.LaneSet;
import dev.lanes.ecs.state.image.SavedField;
import dev.lanes.ecs.storage.Chunk;
import dev.lanes.ecs.storage.Core;
import dev.lanes.ecs.storage.Part;
import java.util.IdentityHashMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Hashes a world entity by entity. Peers on different releases compare these, so it must not
 * change.
 */
public final class Checksum implements Part.Visitor, SavedValues.Visitor {
  /** A smaller chunk is sooner visited than given a tape. */
  private static final int LEAST_TAPED_ROWS = 16;

  private final Core core;
  private final IdentityHashMap<Chunk, HashTape> tapes = new IdentityHashMap<>();
  private final SavedValues values;
  private final Function<Chunk, HashTape> newTape;
  private final boolean hasRelations;
  private @Nullable Chunk latestChunk;
  private @Nullable HashTape latestTape;
  private long hash;

  private Checksum(Core core) {
    this.core = core;

    values = new SavedValues(core, core.resources(), "take a checksum");
    newTape = chunk -> new HashTape(core, chunk, values);
    hasRelations = !core.parts().of(Kind.RELATION).isEmpty();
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
    hash = mixText(hash, value);
  }

  @Override
  public void row(Part<?, ?> part, long owner, long target, LaneSet<?> lanes, int row) {
    // The Java specification fixes the hash of a string.
    add(part.binding().name().hashCode());
    values.visit(part, lanes, row, this);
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

  /** Returns a hash with what a part holds for an entity mixed in. */
  long mixPart(long from, Part<?, ?> part, long entity) {
    hash = from;
    part.visit(entity, this);
    return hash;
  }

  private long hashWorld() {
    core.forEachOwner(this::addOwner);
    return hash;
  }

  private void addOwner(long owner) {
    HashTape tape = owner == Part.NOBODY ? null : tapeOf(core.chunkOf(owner));
    if (tape != null) {
      hash = tape.mix(mix(hash, owner), owner, this);
      if (hasRelations) {
        core.visitBeyondComponents(owner, this);
      }
      return;
    }
    if (owner != Part.NOBODY) {
      add(owner);
    }
    core.visit(owner, this);
  }

  @SuppressWarnings("ReferenceEquality")
  private @Nullable HashTape tapeOf(@Nullable Chunk chunk) {
    if (chunk != latestChunk) {
      latestChunk = chunk;
      latestTape =
          chunk == null || chunk.size() < LEAST_TAPED_ROWS || chunk.parts().isEmpty()
              ? null
              : tapes.computeIfAbsent(chunk, newTape);
    }
    return latestTape;
  }

  private void add(long value) {
    hash = mix(hash, value);
  }

  /** Mixes in a string, null, or a codec's bytes. */
  static long mixText(long from, @Nullable Object value) {
    long mixed;
    if (value instanceof String text) {
      mixed = mix(from, text.length() + 1L);
      for (int i = 0; i < text.length(); i++) {
        mixed = mix(mixed, text.charAt(i));
      }
    } else if (value instanceof byte[] bytes) {
      mixed = mix(from, bytes.length);
      for (byte each : bytes) {
        mixed = mix(mixed, each);
      }
    } else {
      mixed = mix(from, 0);
    }
    return mixed;
  }

  /** Each step can be reversed, so two worlds that differ in one value never share a hash. */
  static long mix(long hash, long value) {
    long mixed = (hash ^ value) * 0x9E3779B97F4A7C15L + 1;
    mixed = (mixed ^ (mixed >>> 32)) * 0xD6E8FEB86659FD93L;
    return mixed ^ (mixed >>> 29);
  }
}
