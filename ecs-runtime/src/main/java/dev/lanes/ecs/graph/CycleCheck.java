package dev.lanes.ecs.graph;

import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Says whether an edge would close a cycle of live nodes. It walks the graph, which costs nothing
 * to keep up and suits a shallow one. Once long walks have cost as much, it keeps a {@link
 * Topology}.
 */
public final class CycleCheck {
  private static final int SHORT_WALK = 64;

  private final IntPredicate isLive;
  private final IntPredicate countingIsLive;
  private final GraphWalk walk = new GraphWalk();
  private @Nullable Topology topology;
  private long steps;
  private long longWalkSteps;

  /** A node that is not live must lose its edges before it is live again. */
  public CycleCheck(IntPredicate isLive) {
    this.isLive = isLive;
    countingIsLive =
        node -> {
          steps++;
          return isLive.test(node);
        };
  }

  public boolean wouldCycle(Graph graph, int source, int target) {
    if (topology == null && longWalkSteps > (long) graph.nodeLimit() + graph.size()) {
      topology = new Topology(graph, isLive);
    }
    if (topology != null) {
      return !topology.admit(source, target);
    }
    steps = 0;
    boolean leadsBack = walk.leads(graph, target, source, countingIsLive);
    longWalkSteps += Math.max(0, steps - SHORT_WALK);
    return leadsBack;
  }

  /** Hears of an edge that closes no cycle, before the graph gets it. */
  public void linking(int source, int target) {
    if (topology != null) {
      topology.admit(source, target);
    }
  }

  /** Hears that the graph has been replaced. */
  public void reset() {
    topology = null;
    longWalkSteps = 0;
  }
}
