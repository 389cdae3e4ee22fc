package dev.lanes.ecs.state.image;

import dev.lanes.ecs.EcsException;
import dev.lanes.ecs.base.Kind;
import dev.lanes.ecs.save.SaveException;
import dev.lanes.ecs.slots.FixedCore;
import dev.lanes.ecs.state.Conversion;
import dev.lanes.ecs.storage.Core;
import dev.lanes.ecs.tables.TableCore;

/** Makes a file's image the entities of either kind of world. */
public final class Installation {
  private Installation() {}

  /** The world is untouched until all is well. It gets the image's arrays. */
  public static void run(Core core, Image image, Codecs codecs) throws SaveException {
    if (core instanceof TableCore tables) {
      new Restore(tables, image, codecs).run();
    } else {
      inFixedWorld((FixedCore) core, image, codecs);
    }
    installEvents(core, image);
    Visits visits = image.visits();
    if (visits != null && !image.isSelection()) {
      visits.restoreTo(core);
    }
  }

  /** Goes by way of a world that can hold whatever the file has. */
  private static void inFixedWorld(FixedCore core, Image image, Codecs codecs)
      throws SaveException {
    TableCore whole = new TableCore(core.schema());
    new Restore(whole, image, codecs).run();
    core.requireAtRest("restore");
    try {
      core.replace(Conversion.toBytes(whole, core));
    } catch (EcsException refused) {
      codecs.place().clear();
      throw codecs.place().error(String.valueOf(refused.getMessage()));
    }
  }

  private static void installEvents(Core core, Image image) {
    core.events().reset();
    for (Block block : image.of(Kind.EVENT).blocks()) {
      for (Section section : block.sections()) {
        core.events().of(section.component().binding()).add(section.lanes(), 0, block.size());
      }
    }
    image.readings().restoreTo(core);
  }
}
