package dev.lanes.tests.manual.change;

import dev.lanes.ecs.annotations.Migration;
import dev.lanes.ecs.annotations.Schema;
import dev.lanes.ecs.save.SavedEntity;
import dev.lanes.ecs.save.SavedObject;
import dev.lanes.ecs.save.SavedWorld;
import java.io.IOException;

@Schema(
    version = 2,
    components = {Stats.class, Health.class})
interface Game {
  @Migration(from = 1)
  static void heartsBecomeHealth(SavedWorld save) throws IOException {
    for (SavedEntity entity : save.entitiesWith("Stats")) {
      SavedObject stats = entity.component("Stats");
      SavedObject health = entity.add("Health");
      if (stats.has("hearts")) { // a patch or an edited file may omit any field
        health.write("hp").writeLong(stats.read("hearts").readInt() * 10L);
        stats.remove("hearts");
      }
    }
  }
}
