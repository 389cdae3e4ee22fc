package dev.lanes.ecs.storage;

import java.util.Arrays;
import java.util.BitSet;

/**
 * Builds entities with given handles apart from a world, and then swaps them in. Until the swap the
 * world is untouched. Rows come first and slots after, since only then is it known how many slots a
 * file justifies.
 */
public final class Rebuild {
  private final Storage target;
  private final Storage draft;

  public Rebuild(Storage target) {
    this.target = target;
    draft = new Storage(target.components().schema());
  }

  /** Returns the storage being built. Its index is empty until {@link #setSlots}. */
  public Storage draft() {
    return draft;
  }

  /** Appends a row, taking each of these components from its staging. */
  public void addRow(long entity, BitSet components) {
    Table table = draft.tables().of(components);
    table.checkRoom();
    table.expectArrival();
    table.append(Handles.index(entity), null, 0);
  }

  /**
   * Builds the index. The handles have distinct indexes below {@code count}; other slots retire.
   *
   * @param alive the entity of every row
   * @param free the handles to issue next, in order
   */
  public void setSlots(int count, long[] alive, long[] free) {
    EntityIndex index = draft.index();
    index.retireAll(count);
    for (long entity : alive) {
      index.restoreAlive(entity);
    }
    for (int i = free.length - 1; i >= 0; i--) {
      index.restoreFree(free[i]);
    }
    for (int id = 0; id < draft.tables().count(); id++) {
      draft.tables().get(id).placeRows();
    }
  }

  /** Replaces the world's entities. Its tables stay the same objects, which queries hold. */
  public void swapIn() {
    // Both get every table first, so that nothing sizeable is allocated once the swap has begun.
    Tables tables = target.tables();
    for (int id = 0; id < draft.tables().count(); id++) {
      tables.of(draft.tables().get(id).mask());
    }
    Table[] replacements = new Table[tables.count()];
    Arrays.setAll(replacements, id -> draft.tables().of(tables.get(id).mask()));

    target.rowsReplaced();
    target.index().takeOver(draft.index());
    for (int id = 0; id < replacements.length; id++) {
      tables.get(id).takeOver(replacements[id]);
      tables.get(id).placeRows();
    }
  }
}
