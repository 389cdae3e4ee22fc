package dev.lanes.tests.manual.change;

import dev.lanes.ecs.annotations.Component;
import dev.lanes.ecs.annotations.Formerly;
import dev.lanes.ecs.annotations.Migration;
import dev.lanes.ecs.annotations.Schema;
import dev.lanes.ecs.save.SavedEntity;
import dev.lanes.ecs.save.SavedObject;
import dev.lanes.ecs.save.SavedWorld;
import java.io.IOException;

@Schema(version = 2, components = Moods.Temper.class)
interface Moods {
  enum Mood {
    CALM,
    @Formerly("CROSS")
    FURIOUS
  }

  @Component
  record Temper(Mood mood) {}

  @Migration(from = 1)
  static void angryBecomesFurious(SavedWorld save) throws IOException {
    for (SavedEntity entity : save.entitiesWith("Temper")) {
      SavedObject temper = entity.component("Temper");
      if (temper.has("mood") && "ANGRY".equals(temper.read("mood").readNullableString())) {
        temper.write("mood").writeString("FURIOUS");
      }
    }
  }
}
