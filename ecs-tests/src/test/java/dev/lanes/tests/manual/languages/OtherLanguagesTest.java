package dev.lanes.tests.manual.languages;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lanes.ecs.annotations.Component;
import dev.lanes.ecs.annotations.Schema;
import java.util.List;
import org.junit.jupiter.api.Test;

@Component
record Position(float x, float y) {}

@Schema(components = Position.class, maxEntities = 1000)
interface Game {}

class OtherLanguagesTest {
  @Test
  void theProcessorWritesThreeFilesBesideTheSchema() {
    for (String name : List.of("game.ts", "game.rs", "game.schema.json")) {
      assertThat(Game.class.getResource(name)).as(name).isNotNull();
    }
  }
}
