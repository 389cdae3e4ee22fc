package dev.lanes.ecs.state.image;

import dev.lanes.ecs.base.Handles;
import dev.lanes.ecs.base.Kind;
import dev.lanes.ecs.save.SaveException;
import dev.lanes.ecs.save.Skipped;
import dev.lanes.ecs.state.Ids;
import dev.lanes.ecs.state.Place;
import dev.lanes.ecs.storage.Core;
import dev.lanes.ecs.storage.Part;
import java.util.ArrayList;
import java.util.List;

/** Writes the values that a file gives to the entities of a world that have the same handles. */
public final class Patch {
  private Patch() {}

  /** Writes all the values or none, and returns what the world had no place for. */
  public static List<Skipped> apply(Core target, Image image, Codecs codecs) throws SaveException {
    checkIds(image, codecs.place());

    for (Block block : image.allBlocks()) {
      for (Section section : block.sections()) {
        codecs.resolve(block, section, section.lanes(), target.index()::issuedOrNull);
      }
    }
    List<Skipped> skipped = new ArrayList<>();
    for (Image.Run run : image.runs()) {
      for (int row = run.start(); row < run.end(); row++) {
        applyRow(target, run.block(), row, skipped);
      }
    }
    for (Block block : image.others()) {
      // An event is no value that could be overwritten.
      boolean isEvent = block.sections().get(0).component().kind() == Kind.EVENT;
      for (int row = 0; !isEvent && row < block.size(); row++) {
        applySections(target, block, row, skipped);
      }
    }
    return skipped;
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

    applySections(target, block, row, skipped);
  }

  private static void applySections(Core core, Block block, int row, List<Skipped> skipped) {
    long owner = block.id(row);
    long target = block.target(row);
    for (Section section : block.sections()) {
      Part<?, ?> part = section.partIn(core);
      if (!part.holds(owner, target)) {
        skipped.add(new Skipped(Handles.entity(owner), part.binding().recordClass()));
      } else if (section.copyGiven(row, part.lanesOf(owner), part.rowOf(owner, target))) {
        part.keep(owner);
      }
    }
  }
}
