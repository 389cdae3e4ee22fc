package dev.lanes.ecs.storage;

import dev.lanes.ecs.EcsException;
import dev.lanes.ecs.spi.ComponentBinding;
import dev.lanes.ecs.spi.Draft;
import dev.lanes.ecs.spi.Spawns;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** Spawns into one table, through its components' staging rows. */
public final class TableSpawns implements Spawns {
  private final Storage storage;
  private final Changes changes;
  private final EntityIndex index;
  private final CommandQueue queue;
  private final Table table;
  private final Staging<?, ?>[] stagings;

  public TableSpawns(Storage storage, ComponentBinding<?, ?>[] bindings) {
    this.storage = storage;
    changes = storage.changes();
    index = storage.index();
    queue = storage.queue();
    // Making a table is a structural change too.
    changes.checkUnlocked();
    BitSet mask = new BitSet();
    for (ComponentBinding<?, ?> binding : bindings) {
      mask.set(storage.components().of(binding).id());
    }
    table = storage.tables().of(mask);
    stagings = table.stores().stream().map(ComponentStore::staging).toArray(Staging<?, ?>[]::new);
  }

  @Override
  public <P> Draft<P> draft(ComponentBinding<?, P> component) {
    return storage.components().of(component).staging();
  }

  /**
   * Growth is kept in one rare call. Were it compiled into a spawner, that would be too large for
   * HotSpot to inline, and the records passed to it would really be allocated.
   */
  @Override
  public void open() {
    changes.checkUnlocked();
    boolean hasRoom = table.hasRoom(1) && index.hasRoom() && queue.hasRoom();
    for (Staging<?, ?> staging : stagings) {
      hasRoom &= staging.openDraftIfRoom();
    }
    if (!hasRoom) {
      reserve(1);
    }
  }

  @Override
  public long commit() {
    for (Staging<?, ?> staging : stagings) {
      staging.commit();
    }
    return changes.issue(table);
  }

  @Override
  public void openBatch(int count, long @Nullable [] handles) {
    if (count < 0 || (handles != null && handles.length < count)) {
      throw new EcsException(
          "Cannot spawn a batch of "
              + count
              + ". Pass a count from 0, and room for as many handles.");
    }
    reserve(count);
    for (Staging<?, ?> staging : stagings) {
      staging.openBatch(count);
    }
    changes.setFillingBatch(true);
    storage.beginIteration();
  }

  @Override
  public void closeBatch(int count, long @Nullable [] handles, boolean filled) {
    storage.endIteration();
    changes.setFillingBatch(false);
    for (Staging<?, ?> staging : stagings) {
      staging.closeBatch(count, filled);
    }
    for (int i = 0; filled && i < count; i++) {
      long entity = changes.issue(table);
      if (handles != null) {
        handles[i] = entity;
      }
    }
  }

  private void reserve(int count) {
    changes.checkUnlocked();
    table.checkRoom(count);
    for (Staging<?, ?> staging : stagings) {
      staging.openDrafts(0, count);
    }
    index.reserve(count);
    queue.reserve(count);
  }
}
