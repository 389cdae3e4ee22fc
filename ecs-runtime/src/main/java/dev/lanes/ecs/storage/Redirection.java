package dev.lanes.ecs.storage;

import dev.lanes.ecs.EcsException;
import dev.lanes.ecs.Entity;
import java.util.Arrays;
import java.util.Map;

/** Replaces some handles with others in every entity field of a world. */
public final class Redirection {
  private static final String ACTION = "replace references";

  private final Core core;

  /** Sorted, so that a field is looked up with no {@code Entity} made for it. */
  private final long[] from;

  private final long[] to;

  private Redirection(Core core, Map<Entity, Entity> replacements) {
    this.core = core;
    from = replacements.keySet().stream().mapToLong(Entity::bitsOf).sorted().toArray();
    if (Arrays.binarySearch(from, 0) >= 0) {
      throw new EcsException("Cannot " + ACTION + " to null. Leave that key out.");
    }
    to = Arrays.stream(from).map(old -> Entity.bitsOf(replacements.get(Entity.of(old)))).toArray();
    for (long entity : to) {
      if (!core.index().isAlive(entity)) {
        throw Refusals.notAlive("point references at", entity, "", core.index());
      }
    }
  }

  /** Does it all, or refuses and changes nothing. */
  public static void apply(Core core, Map<Entity, Entity> replacements) {
    core.requireAtRest(ACTION);
    Redirection redirection = new Redirection(core, replacements);
    if (!replacements.isEmpty()) {
      core.components().all().forEach(redirection::visit);
    }
  }

  private void visit(Store<?, ?> store) {
    int[] columns = Column.entityPositions(store.columns());
    if (columns.length == 0) {
      return;
    }
    switch (store.kind()) {
      case SINGLETON -> visitValue(store, Store.NOBODY, columns);
      case RELATION -> visitEdges(((ComponentStore<?, ?>) store).edges(), columns);
      case COMPONENT ->
          core.queries()
              .everything()
              .with(store.binding().recordClass())
              .forEachBits(entity -> visitValue(store, entity, columns));
    }
  }

  private void visitValue(Store<?, ?> store, long entity, int[] columns) {
    if (replaceIn(store.lanesOf(entity), store.rowOf(entity), columns)) {
      store.keep(entity);
    }
  }

  private void visitEdges(EdgeStore edges, int[] columns) {
    Graph graph = edges.current();
    for (int slot = 0; slot < core.index().slotCount(); slot++) {
      for (int edge = graph.first(slot, Graph.SOURCE);
          edge != Graph.NONE;
          edge = graph.after(edge, Graph.SOURCE)) {
        replaceIn(edges.store().ownLanes(), edge, columns);
      }
    }
  }

  private boolean replaceIn(LaneSet<?> lanes, int row, int[] columns) {
    boolean isChanged = false;
    for (int column : columns) {
      for (int element = 0; element < lanes.columns().get(column).width(); element++) {
        int found = Arrays.binarySearch(from, lanes.bits(column, element, row));
        if (found >= 0) {
          lanes.setBits(column, element, row, to[found]);
          lanes.markChanged(row);
          isChanged = true;
        }
      }
    }
    return isChanged;
  }
}
