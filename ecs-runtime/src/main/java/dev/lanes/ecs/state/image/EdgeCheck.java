package dev.lanes.ecs.state.image;

import dev.lanes.ecs.annotations.Trait;
import dev.lanes.ecs.graph.Graph;
import dev.lanes.ecs.graph.GraphWalk;
import dev.lanes.ecs.save.SaveException;
import dev.lanes.ecs.state.Place;
import dev.lanes.ecs.state.Wording;
import java.util.Set;
import java.util.function.IntConsumer;
import java.util.function.LongToIntFunction;

/** Builds the graph of a file's edges, and refuses those that their relation forbids. */
final class EdgeCheck {
  /** For an id that names no entity. Its edges are left out, as when it is despawned. */
  static final int ABSENT = Ordinals.ABSENT;

  private EdgeCheck() {}

  /**
   * Returns a graph whose edges are numbered from 0, in the order of their rows.
   *
   * @param nodes gives the node of an id
   * @param rows gets the row of each edge
   */
  static Graph build(
      Image image, Block block, LongToIntFunction nodes, IntConsumer rows, Place place)
      throws SaveException {
    SavedComponent relation = block.sections().get(0).component();
    Set<Trait> traits = relation.binding().traits();
    Graph graph = new Graph();
    place.setComponent(relation.name());
    for (int row = 0; row < block.size(); row++) {
      int source = nodes.applyAsInt(block.id(row));
      int target = nodes.applyAsInt(block.target(row));
      if (source == ABSENT || target == ABSENT) {
        if (image.isHandWritten()) {
          String missing = Wording.id(source == ABSENT ? block.id(row) : block.target(row));
          throw block.error(
              row, place, "no entity has the id " + missing + ". Correct or remove the edge.");
        }
        continue;
      }
      if (graph.find(source, target) != Graph.NONE) {
        throw block.error(
            row,
            place,
            "its edge to " + Wording.id(block.target(row)) + " is given twice. Remove one.");
      }
      if (traits.contains(Trait.EXCLUSIVE) && graph.degree(source, Graph.SOURCE) > 0) {
        throw block.error(
            row, place, "it has a second target, and the relation is exclusive. Remove one edge.");
      }
      graph.link(source, target);
      rows.accept(row);
    }
    if (traits.contains(Trait.ACYCLIC)
        && new GraphWalk().sortTargetsFirst(graph, new int[graph.size()]) < graph.size()) {
      throw place.error("its edges form a cycle, and the relation is acyclic. Remove an edge.");
    }
    place.clear();
    return graph;
  }
}
