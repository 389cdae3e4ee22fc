package dev.lanes.ecs.tables;

import dev.lanes.ecs.base.Handles;
import dev.lanes.ecs.base.Kind;
import dev.lanes.ecs.graph.Graph;
import dev.lanes.ecs.lanes.LaneSet;
import dev.lanes.ecs.spi.ComponentBinding;
import dev.lanes.ecs.storage.Changes;
import dev.lanes.ecs.storage.Part;
import dev.lanes.ecs.storage.Staging;
import java.util.BitSet;
import java.util.Map;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/** Queues each structural call as a move from the table that the entity is due to be in. */
public final class TableChanges extends Changes {
  private final TableParts components;
  private final TableIndex index;
  private final Tables tables;
  private final TableQueue queue;
  private final EdgeChanges edges;

  /** The components of the spawn in progress that decide its table. */
  private final BitSet dense = new BitSet();

  TableChanges(TableCore core) {
    super(core);
    components = core.parts();
    index = core.index();
    tables = core.tables();
    queue = core.queue();
    edges = new EdgeChanges(core);
  }

  public EdgeChanges edges() {
    return edges;
  }

  @Override
  public boolean tryRelate(long source, Record payload, long target) {
    return edges.tryRelate(source, payload, target);
  }

  @Override
  public boolean tryUnrelate(long source, Class<?> relation, long target) {
    return edges.tryUnrelate(source, relation, target);
  }

  @Override
  public boolean mayRelate(long source, Part<?, ?> relation, long target) {
    return edges.mayRelate(source, (EdgePart<?, ?>) relation, target);
  }

  @Override
  public void visitQueuedEdges(long source, Part<?, ?> relation, LongConsumer targets) {
    Graph graph = ((EdgePart<?, ?>) relation).pending();
    for (int edge = graph.first(Handles.index(source), Graph.SOURCE);
        edge != Graph.NONE;
        edge = graph.after(edge, Graph.SOURCE)) {
      targets.accept(index.handle(graph.node(edge, Graph.TARGET)));
    }
  }

  @Override
  public void relateCopy(long source, LaneSet<?> payloads, int row, long target) {
    edges.relateCopy(source, payloads, row, target);
  }

  @Override
  public void reserve(int entities, Map<ComponentBinding<?, ?>, Integer> values) {
    int entries = entities;
    for (Map.Entry<ComponentBinding<?, ?>, Integer> each : values.entrySet()) {
      TablePart<?, ?> part = components.of(each.getKey());
      if (part.kind() == Kind.RELATION) {
        components.edges(part).reserve(each.getValue());
        entries += TableQueue.EDGE_ENTRIES * each.getValue();
      } else {
        part.staging().reserve(each.getValue());
        entries += part instanceof SparsePart<?, ?> ? each.getValue() : 0;
      }
    }
    index.reserve(entities);
    queue.reserve(entries);
  }

  @Override
  public boolean tryDespawn(long entity) {
    checkUnlocked();
    if (!index.isAlive(entity)) {
      return false;
    }
    queue.despawn(Handles.index(entity));
    return true;
  }

  @Override
  public boolean willHave(long entity, Part<?, ?> part) {
    return willHave(entity, index.pendingTable(entity), part);
  }

  @Override
  protected void addDrafted(long entity, Part<?, ?> part) {
    addDrafted(entity, index.pendingTable(entity), part);
  }

  @Override
  protected LaneSet<?> spawnerLanes(int slot, Part<?, ?> part) {
    return queue.spawnedRows().rowsOf(slot).lanesOf(part.binding());
  }

  @Override
  protected int spawnerRow(int slot) {
    return queue.spawnedRows().rowOf(slot);
  }

  @Override
  protected boolean tryAdd(long entity, Part<?, ?> part, @Nullable Record value) {
    checkUnlocked();
    int pending = index.pendingTable(entity);
    if (pending == TableIndex.NONE || willHave(entity, pending, part)) {
      return false;
    }
    part.staging().draft(entity, value);
    addDrafted(entity, pending, part);
    return true;
  }

  @Override
  public boolean tryRemove(long entity, Part<?, ?> part) {
    checkUnlocked();
    int pending = index.pendingTable(entity);
    if (pending == TableIndex.NONE || !willHave(entity, pending, part)) {
      return false;
    }
    toggle(entity, pending, part, false);
    return true;
  }

  @Override
  protected long spawnDrafted(BitSet ids) {
    dense.clear();
    dense.or(ids);
    dense.andNot(components.sparseIds());
    Table table = tables.of(dense);
    table.checkRoom(1);
    index.reserve(1);
    queue.reserve(1 + components.sparse().size());
    long entity = index.issue(table.id());
    for (int id = ids.nextSetBit(0); id >= 0; id = ids.nextSetBit(id + 1)) {
      Staging<?, ?> staging = components.all().get(id).staging();
      staging.commit();
      staging.assign(Handles.index(entity));
    }
    queue.arrive(Handles.index(entity), table);
    for (int s = 0; s < components.sparse().size(); s++) {
      SparsePart<?, ?> part = components.sparse().get(s);
      if (ids.get(part.id())) {
        queue.toggle(true, part, Handles.index(entity));
      }
    }
    return entity;
  }

  private boolean willHave(long entity, int pending, Part<?, ?> part) {
    return part instanceof SparsePart<?, ?> sparse
        ? sparse.willHave(entity)
        : tables.get(pending).has(part);
  }

  private void addDrafted(long entity, int pending, Part<?, ?> part) {
    toggle(entity, pending, part, true);
    part.staging().commit();
    part.staging().assign(Handles.index(entity));
  }

  private void toggle(long entity, int pending, Part<?, ?> part, boolean isAdd) {
    if (part instanceof SparsePart<?, ?> sparse) {
      queue.toggle(isAdd, sparse, Handles.index(entity));
    } else {
      Table target = tables.toggle(tables.get(pending), part.id());
      target.checkRoom(1);
      queue.move(Handles.index(entity), target);
    }
  }
}
