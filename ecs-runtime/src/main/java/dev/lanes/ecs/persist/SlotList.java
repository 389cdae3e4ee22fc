package dev.lanes.ecs.persist;

import dev.lanes.ecs.save.SaveException;
import dev.lanes.ecs.storage.EntityIndex;
import dev.lanes.ecs.storage.Handles;
import dev.lanes.ecs.storage.Rebuild;
import java.util.BitSet;

/**
 * The slots that a file lists, in any order. Nothing is sized by a number in the file unchecked.
 */
public final class SlotList {
  /** How many more slots than it lists a file may leave unlisted, by deleting entities. */
  private static final int SPARE_SLOTS = 1_000_000;

  private final Input in;
  private final Listed alive = new Listed();
  private final Listed free = new Listed();
  private final Listed retired = new Listed();
  private long count;
  private long countPosition;

  SlotList(Input in) {
    this.in = in;
  }

  /** Takes the slot count that has just been read. */
  public void setCount(long slots) {
    count = slots;
    countPosition = in.position();
  }

  /** Takes the free handle that has just been read. */
  public void addFree(long handle) {
    free.add(handle, in.position());
  }

  /** Takes the retired slot that has just been read. */
  public void addRetired(int index) {
    retired.add(Handles.bits(index, 0), in.position());
  }

  void addAlive(long entity, long position) {
    alive.add(entity, position);
  }

  int aliveCount() {
    return alive.handles.size();
  }

  /** Returns the entity with this many before it in the file. */
  long alive(int ordinal) {
    return alive.handles.get(ordinal);
  }

  /** Checks the slots, and only then builds the index. */
  void build(Rebuild rebuild) throws SaveException {
    long listed = (long) aliveCount() + free.handles.size() + retired.handles.size();
    long limit = Math.min(EntityIndex.MAX_SLOTS, 2 * listed + SPARE_SLOTS);
    if (count < 0 || count > limit) {
      throw in.errorAt(
          countPosition,
          "the allocator declares "
              + count
              + " slots, but a file that lists "
              + listed
              + " may have from 0 to "
              + limit
              + ". Set \"slots\" to the highest index plus 1.");
    }
    BitSet taken = new BitSet();
    check(free, taken);
    check(retired, taken);
    check(alive, taken);
    rebuild.setSlots((int) count, alive.handles.toArray(), free.handles.toArray());
  }

  private void check(Listed listed, BitSet taken) throws SaveException {
    for (int i = 0; i < listed.handles.size(); i++) {
      int index = Handles.index(listed.handles.get(i));
      if (index < 0 || index >= count) {
        String problem = " is outside the allocator's " + count + " slots.";
        throw error(listed, i, problem + " Correct the index, or raise \"slots\".");
      }
      if (taken.get(index)) {
        String problem = " is listed twice among the entities and the free and retired slots.";
        throw error(listed, i, problem + " Remove one, or give it an unused index.");
      }
      taken.set(index);
    }
  }

  private SaveException error(Listed listed, int i, String problem) {
    long handle = listed.handles.get(i);
    in.place().setEntity(Handles.generation(handle) == 0 ? 0 : handle);
    return in.errorAt(listed.positions.get(i), "index " + Handles.index(handle) + problem);
  }

  /** Handles, and where each is in the file. */
  private static final class Listed {
    private final LongList handles = new LongList();
    private final LongList positions = new LongList();

    void add(long handle, long position) {
      handles.add(handle);
      positions.add(position);
    }
  }
}
