package dev.lanes.ecs.schedule;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The last stage in which each thing is read or written, which is all that places another job. */
final class Claims {
  private final Map<Object, Integer> lastRead = new HashMap<>();

  /** A job's name counts as written, so that two of one name never overlap. */
  private final Map<Object, Integer> lastWritten = new HashMap<>();

  /** Returns the first stage that is after all that a job conflicts with, and notes it there. */
  int add(Job job) {
    List<Object> writes = new ArrayList<>(job.written());
    writes.add(job.name());
    int stage =
        1
            + Math.max(
                last(lastRead, writes),
                Math.max(last(lastWritten, writes), last(lastWritten, job.read())));
    job.read().forEach(type -> lastRead.merge(type, stage, Math::max));
    writes.forEach(type -> lastWritten.put(type, stage));
    return stage;
  }

  private static int last(Map<Object, Integer> stages, Collection<?> things) {
    return things.stream().mapToInt(thing -> stages.getOrDefault(thing, -1)).max().orElse(-1);
  }
}
