package dev.lanes.ecs.persist.image;

import dev.lanes.ecs.persist.Ids;
import dev.lanes.ecs.persist.Place;
import dev.lanes.ecs.save.SaveException;
import dev.lanes.ecs.save.Skipped;
import dev.lanes.ecs.storage.ComponentStore;
import dev.lanes.ecs.storage.Core;
import dev.lanes.ecs.storage.Graph;
import dev.lanes.ecs.storage.Handles;
import dev.lanes.ecs.storage.Kind;
import dev.lanes.ecs.storage.Store;
import java.util.ArrayList;
import java.util.List;

/** Writes the values that a file gives to the entities of a world that have the same handles. */
public final class Patch {
  private Patch() {}

  /** Writes all the values or none, and returns what the world had no place for. */
  public static List<Skipped> apply(Core target, Image image, Codecs codecs) throws SaveException {
    checkIds(image, codecs.place());

    for (Block block : image.allBlocks()) {
      for (Part part : block.parts()) {
        codecs.resolve(block, part, part.lanes(), target.index()::issuedOrNull);
      }
    }
    List<Skipped> skipped = new ArrayList<>();
    for (Image.Run run : image.runs()) {
      for (int row = run.start(); row < run.end(); row++) {
        applyRow(target, run.block(), row, skipped);
      }
    }
    for (Block block : image.of(Kind.SINGLETON).blocks()) {
      block.parts().forEach(part -> write(part, 0, part.storeIn(target), Store.NOBODY));
    }
    image.relations().forEach(block -> applyEdges(target, block, skipped));
    return skipped;
  }

  private static void write(Part part, int row, Store<?, ?> store, long entity) {
    if (part.copyGiven(row, store.lanesOf(entity), store.rowOf(entity))) {
      store.keep(entity);
    }
  }

  private static void applyEdges(Core target, Block block, List<Skipped> skipped) {
    Part part = block.parts().get(0);
    ComponentStore<?, ?> store = (ComponentStore<?, ?>) part.storeIn(target);
    for (int row = 0; row < block.size(); row++) {
      int edge = store.edges().find(block.id(row), block.target(row));
      if (edge == Graph.NONE) {
        skipped.add(new Skipped(Handles.entity(block.id(row)), store.binding().recordClass()));
      } else {
        part.copyGiven(row, store.ownLanes(), edge);
      }
    }
  }

  private static void checkIds(Image image, Place place) throws SaveException {
    int ordinal = 0;
    for (Image.Run run : image.runs()) {
      for (int row = run.start(); row < run.end(); row++) {
        place.setOrdinal(++ordinal);
        if (Ids.isProvisional(run.block().id(row))) {
          throw run.block()
              .error(
                  row,
                  place,
                  "it has no \"id\", or a migration spawned it, so it is not in the world. Give it an id, or use Saves.loadInto.");
        }
      }
    }
    place.clear();
    Ordinals.requireUnique(image, place);
  }

  private static void applyRow(Core target, Block block, int row, List<Skipped> skipped) {
    long entity = block.id(row);
    if (!target.index().isPlaced(entity)) {
      skipped.add(new Skipped(Handles.entity(entity), null));
      return;
    }

    for (Part part : block.parts()) {
      Store<?, ?> store = part.storeIn(target);
      if (store.has(entity)) {
        write(part, row, store, entity);
      } else {
        skipped.add(new Skipped(Handles.entity(entity), store.binding().recordClass()));
      }
    }
  }
}
