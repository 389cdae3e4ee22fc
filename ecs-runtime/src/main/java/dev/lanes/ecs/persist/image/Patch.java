package dev.lanes.ecs.persist.image;

import dev.lanes.ecs.persist.Ids;
import dev.lanes.ecs.persist.Place;
import dev.lanes.ecs.save.SaveException;
import dev.lanes.ecs.save.Skipped;
import dev.lanes.ecs.storage.ComponentStore;
import dev.lanes.ecs.storage.EntityIndex;
import dev.lanes.ecs.storage.Graph;
import dev.lanes.ecs.storage.Handles;
import dev.lanes.ecs.storage.Kind;
import dev.lanes.ecs.storage.Storage;
import dev.lanes.ecs.storage.Table;
import java.util.ArrayList;
import java.util.List;

/** Writes the values that a file gives to the entities of a world that have the same handles. */
public final class Patch {
  private Patch() {}

  /** Writes all the values or none, and returns what the world had no place for. */
  public static List<Skipped> apply(Storage target, Image image, Codecs codecs)
      throws SaveException {
    checkIds(image, codecs.place());
    EntityIndex index = target.index();
    for (Block block : image.allBlocks()) {
      for (Part part : block.parts()) {
        codecs.resolve(block, part, part.lanes(), id -> index.wasIssued(id) ? id : 0);
      }
    }
    List<Skipped> skipped = new ArrayList<>();
    for (Image.Run run : image.runs()) {
      for (int row = run.start(); row < run.end(); row++) {
        applyRow(target, run.block(), row, skipped);
      }
    }
    for (Block block : image.of(Kind.SINGLETON).blocks()) {
      block.parts().forEach(part -> part.copyGiven(0, part.storeIn(target).ownLanes(), 0));
    }
    image.relations().forEach(block -> applyEdges(target, block, skipped));
    return skipped;
  }

  private static void applyEdges(Storage target, Block block, List<Skipped> skipped) {
    Part part = block.parts().get(0);
    ComponentStore<?, ?> store = part.storeIn(target);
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

  private static void applyRow(Storage target, Block block, int row, List<Skipped> skipped) {
    long entity = block.id(row);
    long place = target.index().place(entity);
    if (EntityIndex.table(place) < 0) {
      skipped.add(new Skipped(Handles.entity(entity), null));
      return;
    }
    Table table = target.tables().get(EntityIndex.table(place));
    for (Part part : block.parts()) {
      ComponentStore<?, ?> store = part.storeIn(target);
      if (table.has(store)) {
        part.copyGiven(row, table.lanes(store), EntityIndex.row(place));
      } else {
        skipped.add(new Skipped(Handles.entity(entity), store.binding().recordClass()));
      }
    }
  }
}
