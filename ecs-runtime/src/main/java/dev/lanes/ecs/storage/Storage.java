package dev.lanes.ecs.storage;

import dev.lanes.ecs.WorldSchema;
import dev.lanes.ecs.spi.Spawns;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The parts of a world that has tables. */
public final class Storage extends Core {
  private final EntityIndex index = new EntityIndex();
  private final Components components;
  private final Tables tables;
  private final CommandQueue queue;
  private final TableChanges changes;
  private final EdgeChanges edgeChanges;
  private final Update update;
  private int newsShared;

  public Storage(WorldSchema schema) {
    components = new Components(schema, index, epoch());
    tables = new Tables(components, index);
    queue = new CommandQueue(index, tables);
    changes = new TableChanges(this);
    edgeChanges = new EdgeChanges(this);
    update = new Update(this);
  }

  @Override
  public EntityIndex index() {
    return index;
  }

  @Override
  public Components components() {
    return components;
  }

  public Tables tables() {
    return tables;
  }

  @Override
  public TableChanges changes() {
    return changes;
  }

  public EdgeChanges edgeChanges() {
    return edgeChanges;
  }

  CommandQueue queue() {
    return queue;
  }

  @Override
  public List<EdgeStore> relations() {
    return components.relations();
  }

  /** Threads may share a query only if it is up to date. */
  @Override
  public void beginSharing() {
    if (newsShared != tables.news().size()) {
      newsShared = tables.news().size();
      queries().all().forEach(query -> ((TableQuery) query).matches());
    }
    super.beginSharing();
  }

  @Override
  public Spawns newSpawns(BitSet ids) {
    return new TableSpawns(this, ids);
  }

  @Override
  protected List<ComponentStore<?, ?>> storesOfPlaced(long entity) {
    return tables.get(index.tableOf(entity)).stores();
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
    if (update.isNeeded()) {
      update.run();
    } else {
      queue.run();
    }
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
      components.all().forEach(store -> store.staging().clear());
    }
    return true;
  }
}
