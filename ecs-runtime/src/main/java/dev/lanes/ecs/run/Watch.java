package dev.lanes.ecs.run;

import dev.lanes.ecs.storage.Part;
import java.util.List;

/** A system's place among the watchers of each component whose changes it visits. */
public final class Watch {
  private final String system;
  private final List<? extends Part<?, ?>> parts;
  private final int[] watchers;

  public Watch(String system, List<? extends Part<?, ?>> parts, boolean revisitsAll) {
    this.system = system;
    this.parts = parts;
    watchers =
        parts.stream().mapToInt(part -> part.watchers().claim(system, revisitsAll)).toArray();
  }

  String system() {
    return system;
  }

  int count() {
    return watchers.length;
  }

  Part<?, ?> part(int position) {
    return parts.get(position);
  }

  int watcher(int position) {
    return watchers[position];
  }
}
