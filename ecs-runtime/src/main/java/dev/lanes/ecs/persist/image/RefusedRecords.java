package dev.lanes.ecs.persist.image;

import dev.lanes.ecs.persist.Place;
import dev.lanes.ecs.save.SaveException;
import dev.lanes.ecs.storage.ComponentStore;
import dev.lanes.ecs.storage.Core;
import dev.lanes.ecs.storage.EdgeStore;
import dev.lanes.ecs.storage.Graph;
import dev.lanes.ecs.storage.Handles;
import dev.lanes.ecs.storage.Store;
import java.util.function.Consumer;

/** Finds loaded values that their record's constructor refuses, as it will when they are read. */
public final class RefusedRecords {
  private final Place place;
  private final Consumer<SaveException> problems;

  public RefusedRecords(Place place, Consumer<SaveException> problems) {
    this.place = place;
    this.problems = problems;
  }

  /** Reports the first of each component, in a world that was just loaded from the image. */
  public void find(Core core, Image image) {
    for (Store<?, ?> store : core.components().all()) {
      place.clear();
      place.setComponent(store.binding().name());
      try {
        switch (store.kind()) {
          case COMPONENT -> readRows(core, store, image);
          case SINGLETON -> store.singleton();
          case RELATION -> readEdges(((ComponentStore<?, ?>) store).edges(), image);
        }
      } catch (RuntimeException | AssertionError refused) {
        problems.accept(
            place.locate(
                refused,
                Place.NO_POSITION,
                "its record's constructor refuses the value (%s), so get would fail. Correct the file or the field's default, or mend the value in a @Migration."
                    .formatted(refused)));
      }
    }
    place.clear();
  }

  private void readRows(Core core, Store<?, ?> store, Image image) {
    for (int slot = 0; slot < core.index().slotCount(); slot++) {
      long entity = core.index().handle(slot);
      if (store.has(entity)) {
        enter(entity, image);
        store.get(entity);
      }
    }
  }

  private void readEdges(EdgeStore edges, Image image) {
    // A load numbers them from 0.
    for (int edge = 0; edge < edges.current().size(); edge++) {
      enter(edges.end(edge, Graph.SOURCE), image);
      edges.store().ownLanes().get(edge);
    }
  }

  /** The entities of a selection have new handles, which count them. */
  private void enter(long entity, Image image) {
    place.setEntity(image.isSelection() ? 0 : entity);
    place.setOrdinal(Handles.index(entity) + 1);
  }
}
