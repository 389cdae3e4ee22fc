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
      entity.add("Health").write("hp").writeLong(stats.read("hearts").readInt() * 10);
      stats.remove("hearts");
    }
  }
}
