package dev.lanes.ecs.inspector.time;

import dev.lanes.ecs.tooling.Jobs;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * What ran in one frame, and who changed the values that were being watched.
 *
 * @param writers for each watched value that changed, in order
 */
record Trace(List<Jobs.Described> jobs, Map<Watched, List<String>> writers) {
  static final String OUTSIDE = "commands, an observer or code outside the schedule";

  /** Says who wrote a value. One that was not watched can only be narrowed down. */
  String explain(Watched value, boolean hasChanged) {
    if (writers.containsKey(value)) {
      return "Written by " + knownWriters(value) + ".";
    }
    if (!hasChanged) {
      return "It did not change in this frame.";
    }
    String candidates =
        jobs.stream()
            .filter(job -> job.mayWrite(value.probe().type().recordClass()))
            .map(Jobs.Described::name)
            .distinct()
            .collect(Collectors.joining(", "));
    if (candidates.isEmpty()) {
      return "Written by " + OUTSIDE + ".";
    }
    return "These ran and could have written it: "
        + candidates
        + ". To see which did, go back one frame and press Step with it selected.";
  }

  String knownWriters(Watched value) {
    return String.join(", then ", writers.getOrDefault(value, List.of()));
  }
}
