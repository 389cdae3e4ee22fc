package dev.lanes.ecs.slots;

import dev.lanes.ecs.Archetype;
import dev.lanes.ecs.EcsException;
import dev.lanes.ecs.base.Handles;
import dev.lanes.ecs.spi.Memory;
import dev.lanes.ecs.storage.Filter;
import dev.lanes.ecs.storage.FilteredQuery;
import java.util.Arrays;
import java.util.BitSet;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import java.util.function.LongPredicate;

/** A filter over the masks of a fixed world, which it tests each time that it is used. */
public final class FixedQuery extends FilteredQuery {
  private final FixedCore core;
  private final EntityBytes table;
  private final Memory memory;

  // A mask matches if it has the wanted bits among those cared for, and a bit of each group.
  private final long[] cared;
  private final long[] wanted;
  private final long[][] anyGroups;
  private final boolean isContradictory;

  /** How many masks one long holds, or 0 if they must be tested one by one. */
  private final int masksPerLong;

  private final int maskBits;

  /** The lowest bit of each mask in a long, which spreads a value over them by multiplication. */
  private final long lowestBits;

  FixedQuery(FixedCore core, Filter filter) {
    super(core, filter);
    this.core = core;
    table = core.table();
    memory = table.memory();
    wanted = bitsOf(filter.all());
    wanted[0] |= 1L << EntityBytes.ALIVE_BIT;
    cared = bitsOf(effective().none());
    Arrays.setAll(cared, word -> cared[word] | wanted[word]);
    anyGroups = filter.anyGroups().stream().map(this::bitsOf).toArray(long[][]::new);
    isContradictory = filter.all().intersects(filter.none());
    maskBits = table.layout().maskBytes() * Byte.SIZE;
    masksPerLong = anyGroups.length > 0 || isContradictory ? 0 : Long.SIZE / maskBits;
    lowestBits = masksPerLong == 0 ? 0 : Long.divideUnsigned(-1, -1L >>> (Long.SIZE - maskBits));
  }

  @Override
  public FixedCore core() {
    return core;
  }

  public EntityBytes table() {
    return table;
  }

  @Override
  public Shape shape() {
    return Shape.SLOTS;
  }

  /** Returns whether its world has a tracked component. */
  public boolean hasTracked() {
    return !core.tracked().isEmpty();
  }

  public boolean accepts(int slot) {
    for (int word = 0; word < cared.length; word++) {
      if ((table.mask(slot, word) & cared[word]) != wanted[word]) {
        return false;
      }
    }
    for (long[] group : anyGroups) {
      if (!hasAny(slot, group)) {
        return false;
      }
    }
    return !isContradictory;
  }

  /** Returns the first slot from this one that matches, or the end. */
  public int nextMatch(int first, int end) {
    int slot = first;
    for (; masksPerLong > 0 && slot + masksPerLong <= end; slot += masksPerLong) {
      long wrong = wrongBits(slot);
      // Subtracting 1 from a mask sets its clear top bit only if it was 0, or follows one that was.
      long matches = (wrong - lowestBits) & ~wrong & (lowestBits << (maskBits - 1));
      if (matches != 0) {
        return slot + Long.numberOfTrailingZeros(matches) / maskBits;
      }
    }
    while (slot < end && !accepts(slot)) {
      slot++;
    }
    return slot;
  }

  /** Returns the first slot from this one that does not match, or the end. */
  public int nextMiss(int first, int end) {
    int slot = first;
    for (; masksPerLong > 0 && slot + masksPerLong <= end; slot += masksPerLong) {
      long wrong = wrongBits(slot);
      if (wrong != 0) {
        return slot + Long.numberOfTrailingZeros(wrong) / maskBits;
      }
    }
    while (slot < end && accepts(slot)) {
      slot++;
    }
    return slot;
  }

  @Override
  public int size() {
    return count(entity -> true);
  }

  @Override
  public int count(LongPredicate test) {
    int count = 0;
    int end = table.used();
    for (int slot = nextMatch(0, end); slot < end; slot = nextMatch(slot + 1, end)) {
      count += test.test(core.index().handle(slot)) ? 1 : 0;
    }
    return count;
  }

  @Override
  public boolean contains(long entity) {
    return core.index().isPlaced(entity) && accepts(Handles.index(entity));
  }

  @Override
  public void forEachBits(LongConsumer action) {
    core.beginIteration();
    try {
      int end = table.used();
      for (int slot = nextMatch(0, end); slot < end; slot = nextMatch(slot + 1, end)) {
        action.accept(core.index().handle(slot));
      }
    } finally {
      core.endIteration();
    }
  }

  @Override
  public void forEachArchetype(Consumer<? super Archetype> action) {
    throw new EcsException(
        "A fixed world has no archetypes or lanes. Use forEach or a @ForEach method.");
  }

  @Override
  protected long firstBits() {
    int slot = nextMatch(0, table.used());
    return slot < table.used() ? core.index().handle(slot) : 0;
  }

  @Override
  protected void copyEntityBits(long[] target) {
    int next = 0;
    int end = table.used();
    for (int slot = nextMatch(0, end); slot < end; slot = nextMatch(slot + 1, end)) {
      target[next++] = core.index().handle(slot);
    }
  }

  @Override
  public void copySlots(int[] target) {
    int next = 0;
    int end = table.used();
    for (int slot = nextMatch(0, end); slot < end; slot = nextMatch(slot + 1, end)) {
      target[next++] = slot;
    }
  }

  /** Returns, for the masks from this slot that fill a long, the bits that fail the filter. */
  private long wrongBits(int slot) {
    return (memory.getLong(table.maskAt(slot)) & (cared[0] * lowestBits))
        ^ (wanted[0] * lowestBits);
  }

  private boolean hasAny(int slot, long[] group) {
    for (int word = 0; word < group.length; word++) {
      if ((table.mask(slot, word) & group[word]) != 0) {
        return true;
      }
    }
    return false;
  }

  private long[] bitsOf(BitSet ids) {
    BitSet bits = new BitSet();
    ids.stream().forEach(id -> bits.set(core.parts().all().get(id).bit()));
    return Arrays.copyOf(bits.toLongArray(), table.maskWords());
  }
}
