package dev.lanes.ecs.processor.plan;

import dev.lanes.ecs.processor.model.SystemModel;
import java.util.List;

/**
 * All that is generated for one system.
 *
 * @param loops one for each kind of world that it runs on, that of a {@code World} first
 */
public record SystemPlan(SystemModel system, List<LoopPlan> loops, Verdict verdict) {
  public List<Visit.Rows> rowLoopsWithKernels() {
    return loops.stream()
        .flatMap(loop -> loop.visit().rowLoops())
        .filter(rows -> rows.kernel() != null)
        .toList();
  }
}
