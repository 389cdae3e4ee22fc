package dev.lanes.tests.save;

import dev.lanes.ecs.annotations.Schema;
import dev.lanes.tests.save.Parts.Blobs;
import dev.lanes.tests.save.Parts.Health;
import dev.lanes.tests.save.Parts.Links;
import dev.lanes.tests.save.Parts.Scalars;
import dev.lanes.tests.save.Parts.Scripted;
import dev.lanes.tests.save.Parts.Shapes;
import dev.lanes.tests.save.Parts.Tag;

@Schema(
    components = {
      Tag.class,
      Health.class,
      Scalars.class,
      Shapes.class,
      Links.class,
      Blobs.class,
      Scripted.class
    })
interface Game {}
