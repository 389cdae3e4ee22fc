package dev.lanes.tests.save;

import dev.lanes.ecs.annotations.Migration;
import dev.lanes.ecs.annotations.Schema;
import dev.lanes.ecs.save.SavedEntity;
import dev.lanes.ecs.save.SavedWorld;
import dev.lanes.tests.save.Parts.Blobs;
import dev.lanes.tests.save.Parts.Health;
import dev.lanes.tests.save.Parts.Links;
import dev.lanes.tests.save.Parts.Scalars;
import dev.lanes.tests.save.Parts.Scripted;
import dev.lanes.tests.save.Parts.Shapes;
import dev.lanes.tests.save.Parts.Tag;
import java.io.IOException;

/** {@link Game} at a later version, so that its saves pass through a migration. */
@Schema(
    version = 2,
    components = {
      Tag.class,
      Health.class,
      Scalars.class,
      Shapes.class,
      Links.class,
      Blobs.class,
      Scripted.class
    })
interface Unchanged {
  @Migration(from = 1)
  static void openRecords(SavedWorld save) throws IOException {
    for (SavedEntity entity : save.entitiesWith("Shapes")) {
      entity.component("Shapes").records("corners");
      entity.component("Shapes").record("centre");
    }
  }
}
