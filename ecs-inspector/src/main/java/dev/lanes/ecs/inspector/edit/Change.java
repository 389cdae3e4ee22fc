package dev.lanes.ecs.inspector.edit;

import java.util.ArrayList;
import java.util.List;

/** Something to do to a world. */
interface Change {
  /** Does it, and returns the change that takes it back. */
  Change apply();

  /** Returns one that makes several in order, all or none. */
  static Change all(List<Change> changes) {
    return () -> {
      List<Change> inverses = new ArrayList<>();
      try {
        changes.forEach(change -> inverses.add(0, change.apply()));
      } catch (RuntimeException refused) {
        inverses.forEach(Change::apply);
        throw refused;
      }
      return all(inverses);
    };
  }
}
