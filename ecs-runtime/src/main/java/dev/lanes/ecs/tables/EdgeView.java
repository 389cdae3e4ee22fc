package dev.lanes.ecs.tables;

import dev.lanes.ecs.EcsException;
import dev.lanes.ecs.Entity;
import dev.lanes.ecs.Links;
import dev.lanes.ecs.base.Capacity;
import dev.lanes.ecs.base.Handles;
import dev.lanes.ecs.graph.Graph;
import dev.lanes.ecs.graph.GraphWalk;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Reads the edges of a relation.
 *
 * @param <T> the relation's record
 */
public final class EdgeView<T extends Record> implements Links<T> {
  private final TableCore core;
  private final Class<T> type;
  private final EdgePart<?, ?> edges;

  /** Null while in use, so that a nested or concurrent walk gets arrays of its own. */
  private final AtomicReference<@Nullable Scratch> idle = new AtomicReference<>();

  private EdgeView(TableCore core, Class<T> type) {
    this.core = core;
    this.type = type;
    edges = core.parts().edges(core.parts().of(type));
  }

  @SuppressWarnings("unchecked") // a part's view is of its own record
  public static <T extends Record> Links<T> of(TableCore core, Class<T> relation) {
    EdgePart<?, ?> part = core.parts().edges(core.parts().of(relation));
    EdgeView<?> view = part.view();
    if (view == null) {
      view = new EdgeView<>(core, relation);
      part.setView(view);
    }
    return (Links<T>) view;
  }

  @Override
  public int size() {
    return edges.current().size();
  }

  @Override
  public boolean has(long source, long target) {
    return edges.find(source, target) != Graph.NONE;
  }

  @Override
  public T get(Entity source, Entity target) {
    int edge = edges.edge(Entity.bitsOf(source), Entity.bitsOf(target));
    return type.cast(edges.payloads().get(edge));
  }

  @Override
  public void set(Entity source, T payload, Entity target) {
    int edge = edges.edge(Entity.bitsOf(source), Entity.bitsOf(target));
    edges.payloads().set(edge, payload);
  }

  @Override
  public long target(long source) {
    int edge = first(source, Graph.SOURCE);
    return edge == Graph.NONE ? 0 : edges.end(edge, Graph.TARGET);
  }

  @Override
  public int targetCount(long source) {
    return degree(source, Graph.SOURCE);
  }

  @Override
  public int sourceCount(long target) {
    return degree(target, Graph.TARGET);
  }

  @Override
  public void forEachTarget(long source, LongConsumer action) {
    forEachNeighbour(source, Graph.SOURCE, action);
  }

  @Override
  public void forEachSource(long target, LongConsumer action) {
    forEachNeighbour(target, Graph.TARGET, action);
  }

  @Override
  public void forEachParentFirst(Visitor action) {
    if (!edges.isAcyclic()) {
      throw new EcsException(
          edges.binding().name()
              + " may have cycles, in which no parent is first. Set @Relation(acyclic = true).");
    }
    Scratch scratch = borrow();
    core.beginIteration();
    try {
      if (scratch.order.length < size()) {
        scratch.order = new int[Capacity.forCopy(size(), edges.current().capacity())];
      }
      int count = scratch.walk.sortTargetsFirst(edges.current(), scratch.order);
      for (int i = 0; i < count; i++) {
        int edge = scratch.order[i];
        action.visit(edges.end(edge, Graph.SOURCE), edges.end(edge, Graph.TARGET));
      }
    } finally {
      core.endIteration();
      idle.set(scratch);
    }
  }

  @Override
  public List<Entity> tree(Entity root) {
    core.partsOf(Entity.bitsOf(root), "list the tree of");
    List<Entity> tree = new ArrayList<>();
    Scratch scratch = borrow();
    scratch.walk.forEachInTree(
        edges.current(), root.index(), slot -> tree.add(Handles.entity(core.index().handle(slot))));
    idle.set(scratch);
    return tree;
  }

  private Scratch borrow() {
    Scratch scratch = idle.getAndSet(null);
    return scratch == null ? new Scratch() : scratch;
  }

  private int degree(long entity, int end) {
    return core.index().isCurrent(entity) ? edges.current().degree(Handles.index(entity), end) : 0;
  }

  private int first(long entity, int end) {
    return degree(entity, end) == 0
        ? Graph.NONE
        : edges.current().first(Handles.index(entity), end);
  }

  private void forEachNeighbour(long entity, int end, LongConsumer action) {
    core.beginIteration();
    try {
      for (int edge = first(entity, end);
          edge != Graph.NONE;
          edge = edges.current().after(edge, end)) {
        action.accept(edges.end(edge, 1 - end));
      }
    } finally {
      core.endIteration();
    }
  }

  private static final class Scratch {
    final GraphWalk walk = new GraphWalk();
    int[] order = {};
  }
}
