package dev.lanes.tests.save;

import static dev.lanes.tests.save.Worlds.fileOf;
import static dev.lanes.tests.save.Worlds.only;
import static dev.lanes.tests.save.Worlds.sample;
import static dev.lanes.tests.save.Worlds.save;
import static dev.lanes.tests.save.Worlds.stream;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.lanes.ecs.EcsException;
import dev.lanes.ecs.Entity;
import dev.lanes.ecs.World;
import dev.lanes.ecs.annotations.Component;
import dev.lanes.ecs.annotations.Field;
import dev.lanes.ecs.annotations.Schema;
import dev.lanes.ecs.save.SaveException;
import dev.lanes.ecs.save.Saves;
import dev.lanes.ecs.save.jackson.JsonTrees;
import dev.lanes.ecs.save.jackson.ObjectMapperCodec;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class JacksonTest {
  public record Quest(
      String title,
      Map<String, Object> notes,
      List<Float> odds,
      double limit,
      BigDecimal gold,
      byte[] seal) {}

  static final class QuestsCodec extends ObjectMapperCodec<List<Quest>> {
    QuestsCodec() {
      super(new TypeReference<>() {});
    }
  }

  @Component
  record Journal(@Field(codec = QuestsCodec.class) List<Quest> quests) {}

  @Schema(components = Journal.class)
  interface Story {}

  @Test
  void anEntitysTreeIsWhatTheSaveHoldsForIt() throws IOException {
    World world = sample();
    List<JsonNode> trees = new ArrayList<>();
    for (Entity entity : world.query().entities()) {
      trees.add(JsonTrees.of(world, entity));
    }
    assertThat(new ObjectMapper().readTree(save(world)).get("entities"))
        .containsExactlyElementsOf(trees);
    assertThat(JsonTrees.of(world, Entity.of(0, 2)))
        .hasToString("{\"id\":\"0v2\",\"components\":{\"Health\":{\"hp\":5},\"Tag\":{}}}");
  }

  @Test
  void staleAndQueuedEntitiesHaveNoTree() {
    World world = sample();
    assertThatThrownBy(() -> JsonTrees.of(world, Entity.of(0, 1)))
        .isInstanceOf(EcsException.class)
        .hasMessageContaining("stale");
    assertThatThrownBy(() -> JsonTrees.of(world, world.spawn()))
        .isInstanceOf(EcsException.class)
        .hasMessageContaining("Call update() first");
  }

  @Test
  void theMapperCodecKeepsValuesExactly() throws IOException {
    Quest quest =
        new Quest(
            null,
            Map.of("small", 1, "large", Long.MAX_VALUE, "done", true),
            List.of(0.1f, -0f, Float.intBitsToFloat(0x15ae43fd), Float.NaN),
            Double.NEGATIVE_INFINITY,
            new BigDecimal("0.12345678901234567890123450"),
            new byte[] {1, -2});
    World world = JacksonTest_StorySchema.newWorld();
    world.spawn(new Journal(List.of(quest)));
    world.update();
    World loaded = Saves.load(world.schema(), stream(save(world)));
    assertThat(only(loaded, Journal.class).quests().get(0))
        .usingRecursiveComparison()
        .withStrictTypeChecking()
        .ignoringFields("notes", "odds")
        .isEqualTo(quest);
    assertThat(only(loaded, Journal.class).quests().get(0).notes()).isEqualTo(quest.notes());
    assertThat(only(loaded, Journal.class).quests().get(0).odds()).isEqualTo(quest.odds());
  }

  @Test
  void whatTheMapperRefusesGetsItsPlace() {
    String json = fileOf("'Journal': {'quests': [{'titel': 'x'}]}");
    assertThatThrownBy(() -> Saves.load(JacksonTest_StorySchema.INSTANCE, stream(json)))
        .isInstanceOf(SaveException.class)
        .hasMessageContainingAll("line 3", "component Journal, field quests", "titel");
  }
}
