package dev.lanes.ecs.processor.plan;

import java.util.List;

/** A system's loop on one kind of world. */
public record LoopPlan(RowSource source, Visit visit) {
  /** Returns the pools that the loop looks up, and hands to its row loops. */
  public List<Pool> handedPools() {
    return visit.rowLoops().flatMap(rows -> rows.poolsFromCaller().stream()).distinct().toList();
  }
}
