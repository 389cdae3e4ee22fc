package dev.lanes.ecs.persist;

import dev.lanes.ecs.EcsException;
import dev.lanes.ecs.save.CodecContext;
import dev.lanes.ecs.save.SaveException;
import dev.lanes.ecs.storage.ComponentStore;
import dev.lanes.ecs.storage.EntityIndex;
import dev.lanes.ecs.storage.Rebuild;
import dev.lanes.ecs.storage.Storage;
import dev.lanes.ecs.storage.Table;
import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** Builds a world from what a format reads. The target is untouched until {@link #finish}. */
public final class WorldReader {
  /** Writes one value in some format, and returns a reader of it. */
  public interface Echo {
    Input of(WorldWriter world, int component, Table table, int row) throws IOException;
  }

  private final Storage target;
  private final Input in;
  private final Rebuild rebuild;
  private final SlotList slots;
  private final Names names;
  private final List<ComponentReader<?>> readers = new ArrayList<>();
  private final BitSet staged = new BitSet();
  private int component;

  /** Each reference read, and its holder: the entity's ordinal above the component's id. */
  private final LongList references = new LongList();

  private final LongList holders = new LongList();

  public WorldReader(Storage target, Input in) {
    this.target = target;
    this.in = in;
    rebuild = new Rebuild(target);
    slots = new SlotList(in);
    List<ComponentStore<?, ?>> stores = rebuild.draft().components().all();
    names = new Names("component", stores, s -> s.binding().name(), s -> s.binding().formerly());
    CodecContext context = new ResourceContext(target.resources());
    stores.forEach(store -> readers.add(new ComponentReader<>(store, context)));
  }

  public SlotList slots() {
    return slots;
  }

  /** Returns the handle in the new world for a reference in the file. */
  public long reference(long saved) {
    references.add(saved);
    holders.add((long) slots.aliveCount() << 32 | component);
    return saved;
  }

  /** Reads an object of components by name, for the next {@link #addEntity}. */
  public void readComponents() throws IOException {
    in.beginObject();
    while (in.hasNext()) {
      component = names.read(in, staged);
      readers.get(component).stage(in);
    }
    in.endObject();
  }

  /** Adds an entity, whose id is at this position, with the components read since the last. */
  public void addEntity(long entity, long position) throws SaveException {
    try {
      rebuild.addRow(entity, staged);
    } catch (EcsException full) {
      throw in.place().locate(full, in::error, String.valueOf(full.getMessage()));
    }
    slots.addAlive(entity, position);
    staged.clear();
  }

  /** Checks what only the whole file can show, then replaces the target's entities. */
  public void finish(Echo echo) throws IOException {
    slots.build(rebuild);
    clearUnissuedReferences(echo);
    // A codec can reach the target through a resource.
    target.requireAtRest("restore");
    rebuild.swapIn();
  }

  /**
   * Only an edited file has a reference that was never issued, and that shows only at its end. By
   * then the reference may be inside a codec's object, so its holder is saved, which writes null
   * for it, and read again.
   */
  private void clearUnissuedReferences(Echo echo) throws IOException {
    Storage draft = rebuild.draft();
    WorldWriter writer = new WorldWriter(draft, target.resources());
    long cleared = -1;
    for (int i = 0; i < references.size(); i++) {
      long holder = holders.get(i);
      if (holder != cleared && !draft.index().wasIssued(references.get(i))) {
        long entity = slots.alive((int) (holder >> 32));
        long place = draft.index().place(entity);
        Table table = draft.tables().get(EntityIndex.table(place));
        int row = EntityIndex.row(place);
        in.place().setEntity(entity);
        readers.get((int) holder).overwrite(table, row, echo.of(writer, (int) holder, table, row));
        cleared = holder;
      }
    }
  }
}
