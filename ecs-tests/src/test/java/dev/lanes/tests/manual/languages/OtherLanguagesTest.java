package dev.lanes.tests.manual.languages;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class OtherLanguagesTest {
  @Test
  void theProcessorWritesThreeFilesBesideTheSchema() {
    for (String name : List.of("game.ts", "game.rs", "game.schema.json")) {
      assertThat(Game.class.getResource(name)).as(name).isNotNull();
    }
  }
}
