package dev.lanes.ecs.tables;

import dev.lanes.ecs.World;
import dev.lanes.ecs.WorldSchema;
import dev.lanes.ecs.base.Handles;
import dev.lanes.ecs.base.Stale;
import dev.lanes.ecs.spi.ComponentBinding;
import dev.lanes.ecs.spi.SparseSet;
import dev.lanes.ecs.storage.Chunk;
import dev.lanes.ecs.storage.Core;
import dev.lanes.ecs.storage.Filter;
import dev.lanes.ecs.storage.Internals;
import dev.lanes.ecs.storage.Part;
import dev.lanes.ecs.storage.StagedSpawns;
import dev.lanes.ecs.storage.State;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A world that has tables. */
public final class TableCore extends Core {
  private final TableIndex index = new TableIndex();
  private final TableParts components;
  private final Tables tables;
  private final TableQueue queue;
  private final TableChanges changes;

  private final Update update;
  private long versionShared;

  public TableCore(WorldSchema schema) {
    components = new TableParts(schema, this);
    tables = new Tables(components, index);
    queue = new TableQueue(index, tables);
    changes = new TableChanges(this);

    update = new Update(this);
    index.onNewArrays(components::updateFinders);
  }

  /** Returns a sparse component's values, or refuses generated code that took another for one. */
  @SuppressWarnings("unchecked") // a part is filed under its own binding's key
  public <P> SparseSet<P> sparseSet(ComponentBinding<?, P> binding) {
    if (components.of(binding) instanceof SparsePart<?, ?> part) {
      return (SparseSet<P>) part;
    }
    throw Stale.refusal(binding.name() + " is no longer sparse");
  }

  public static TableCore of(World world) {
    return (TableCore) Internals.core(world);
  }

  @Override
  public TableIndex index() {
    return index;
  }

  @Override
  public TableParts parts() {
    return components;
  }

  public Tables tables() {
    return tables;
  }

  @Override
  public TableChanges changes() {
    return changes;
  }

  TableQueue queue() {
    return queue;
  }

  @Override
  public Map<List<Class<? extends Record>>, Long> bytesByArchetype() {
    Map<List<Class<? extends Record>>, Long> bytes = new LinkedHashMap<>();
    tables.stream()
        .filter(table -> table.slots().length > 0)
        .sorted(Table.VISITING_ORDER)
        .forEach(table -> bytes.put(table.components(), table.bytes()));
    return bytes;
  }

  @Override
  protected long ownBytes() {
    long rows = tables.stream().mapToLong(table -> table.slots().length).sum();
    return index.bytes() + queue.bytes() + Integer.BYTES * rows;
  }

  @Override
  protected void trimArrays() {
    index.trim();
    tables.trim();
    queue.trim();
    components.all().forEach(TablePart::trim);
  }

  @Override
  protected void visitComponents(long entity, Part.Visitor visitor) {
    int slot = Handles.index(entity);
    tables.get(index.tableOfSlot(slot)).visit(entity, index.rowOfSlot(slot), visitor);
  }

  @Override
  public Chunk chunkOf(long entity) {
    return tables.get(index.tableOfSlot(Handles.index(entity)));
  }

  /** Threads may share a query only if it is up to date. */
  @Override
  public void beginSharing() {
    if (versionShared != tables.version()) {
      versionShared = tables.version();
      queries().all().forEach(query -> ((TableQuery) query).matches());
    }
    super.beginSharing();
  }

  @Override
  public StagedSpawns newSpawns(BitSet ids) {
    return ids.intersects(components.sparseIds())
        ? new SparseSpawns(this, ids)
        : new TableSpawns(this, ids);
  }

  @Override
  protected List<? extends Part<?, ?>> partsOfPlaced(long entity) {
    if (components.sparse().isEmpty()) {
      return tables.get(index.tableOf(entity)).parts();
    }
    List<Part<?, ?>> found = new ArrayList<>();
    visitComponents(entity, (part, owner, target, lanes, row) -> found.add(part));
    return found;
  }

  @Override
  protected TableQuery newQuery(Filter filter) {
    return new TableQuery(this, filter);
  }

  @Override
  protected boolean hasQueued() {
    return queue.size() > 0;
  }

  @Override
  protected void applyQueue() {
    int calls = queue.size();
    update.run();
    tables.tidy(calls);
  }

  @Override
  protected State copyInto(@Nullable State earlier) {
    TableState state = earlier == null ? new TableState(this) : (TableState) earlier;
    state.capture(this);
    return state;
  }

  @Override
  protected boolean copyFrom(State state) {
    if (!(state instanceof TableState captured)) {
      return false;
    }
    captured.restore(this);
    if (hasQueued()) {
      queue.discard();
      components.sparse().forEach(SparsePart::discardQueued);
      components.all().forEach(part -> part.staging().clear());
    }
    tables.tidy(0);
    return true;
  }
}
