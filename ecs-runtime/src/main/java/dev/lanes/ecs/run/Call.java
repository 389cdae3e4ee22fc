package dev.lanes.ecs.run;

import dev.lanes.ecs.EcsException;
import dev.lanes.ecs.base.Failures;
import dev.lanes.ecs.storage.Core;
import java.util.List;

/** A call on {@code Commands} that waits to be merged. */
public interface Call {
  void merge(Core core);

  /** Merges each call, even after a spawn has found a fixed world full. */
  static void mergeAll(List<Call> calls, Core core, Failures failures) {
    for (int i = 0; i < calls.size(); i++) {
      try {
        calls.get(i).merge(core);
      } catch (EcsException full) {
        failures.add(full);
      }
    }
  }
}
