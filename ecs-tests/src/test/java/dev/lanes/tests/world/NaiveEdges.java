package dev.lanes.tests.world;

import dev.lanes.ecs.Entity;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** What relations should do, by lists that are searched from the start. */
final class NaiveEdges {
  record Edge(Entity source, Record payload, Entity target) {
    boolean is(Entity from, Class<?> type, Entity to) {
      return source.equals(from) && payload.getClass() == type && target.equals(to);
    }

    @Override
    public String toString() {
      return payload + " " + source + " " + target;
    }
  }

  private final List<Edge> queued = new ArrayList<>();
  private List<Edge> visible = List.of();

  boolean relate(Entity source, Record payload, Entity target, Predicate<Entity> isAlive) {
    Class<?> type = payload.getClass();
    if (!isAlive.test(source)
        || !isAlive.test(target)
        || queued.stream().anyMatch(edge -> edge.is(source, type, target))
        || (type != Ties.Likes.class && leads(target, type, source, isAlive))) {
      return false;
    }
    queued.removeIf(edge -> type == Ties.ChildOf.class && edge.is(source, type, edge.target));
    return queued.add(new Edge(source, payload, target));
  }

  boolean unrelate(Entity source, Class<?> type, Entity target) {
    return queued.removeIf(edge -> edge.is(source, type, target));
  }

  /** Returns the sources that die with a target that is not alive. */
  List<Entity> doomed(Predicate<Entity> isAlive) {
    return queued.stream()
        .filter(edge -> !(edge.payload instanceof Ties.Likes) && !isAlive.test(edge.target))
        .map(Edge::source)
        .filter(isAlive)
        .toList();
  }

  void update(Predicate<Entity> isAlive) {
    queued.removeIf(edge -> !isAlive.test(edge.source) || !isAlive.test(edge.target));
    visible = List.copyOf(queued);
  }

  /** Returns the edges of the last update, in the order made. */
  Stream<Edge> of(Class<?> type) {
    return visible.stream().filter(edge -> edge.payload.getClass() == type);
  }

  private boolean leads(Entity from, Class<?> type, Entity to, Predicate<Entity> isAlive) {
    return from.equals(to)
        || queued.stream()
            .filter(edge -> edge.is(from, type, edge.target) && isAlive.test(edge.target))
            .anyMatch(edge -> leads(edge.target, type, to, isAlive));
  }
}
