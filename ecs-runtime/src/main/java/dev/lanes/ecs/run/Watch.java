package dev.lanes.ecs.run;

import dev.lanes.ecs.storage.Store;
import java.util.List;

/** A system's place among the watchers of each component whose changes it visits. */
public final class Watch {
  private final String system;
  private final List<? extends Store<?, ?>> stores;
  private final int[] watchers;

  public Watch(String system, List<? extends Store<?, ?>> stores, boolean revisitsAll) {
    this.system = system;
    this.stores = stores;
    watchers =
        stores.stream().mapToInt(store -> store.watchers().claim(system, revisitsAll)).toArray();
  }

  String system() {
    return system;
  }

  int count() {
    return watchers.length;
  }

  Store<?, ?> store(int position) {
    return stores.get(position);
  }

  int watcher(int position) {
    return watchers[position];
  }
}
