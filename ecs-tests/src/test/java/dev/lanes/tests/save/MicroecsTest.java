package dev.lanes.tests.save;

import static dev.lanes.tests.save.Worlds.typed;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.lanes.ecs.Entity;
import dev.lanes.ecs.World;
import dev.lanes.ecs.WorldSchema;
import dev.lanes.ecs.annotations.Component;
import dev.lanes.ecs.annotations.Field;
import dev.lanes.ecs.annotations.Schema;
import dev.lanes.ecs.save.Dropped;
import dev.lanes.ecs.save.LoadOption;
import dev.lanes.ecs.save.SaveException;
import dev.lanes.ecs.save.SaveOption;
import dev.lanes.ecs.save.Saves;
import dev.lanes.tests.save.Parts.Link;
import dev.lanes.tests.save.Parts.Links;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MicroecsTest {
  @Component
  record HasRadius(@Field(shape = 1) float[] radius) {}

  @Component
  record HasColor(@Field(shape = 4) int[] color) {}

  @Component
  record HasMotion2D(
      @Field(shape = 2) float[] velocity,
      @Field(shape = 1, serializable = false) float[] magnitude) {}

  @Component
  record HasPosition2D(@Field(shape = 2) float[] position) {}

  @Component
  record HasCustom() {}

  @Component
  record HasPose(@Field(shape = {2, 3}) float[][] pose) {}

  @Component
  record HasState(@Field(shape = 1) boolean[] awake, int level) {}

  @Component
  record HasLabel(String label) {}

  @Component
  record HasTitle(String label) {}

  @Schema(
      components = {
        HasRadius.class,
        HasColor.class,
        HasMotion2D.class,
        HasPosition2D.class,
        HasCustom.class
      })
  interface Balls {}

  @Schema(
      components = {
        HasRadius.class,
        HasColor.class,
        HasMotion2D.class,
        HasPosition2D.class,
        HasCustom.class,
        HasPose.class,
        HasState.class,
        HasLabel.class
      })
  interface Posed {}

  @Schema(components = {HasLabel.class, HasTitle.class})
  interface Clashing {}

  private static final WorldSchema BALLS = MicroecsTest_BallsSchema.INSTANCE;
  private static final WorldSchema POSED = MicroecsTest_PosedSchema.INSTANCE;
  private static final WorldSchema CLASHING = MicroecsTest_ClashingSchema.INSTANCE;

  @Test
  void entitiesAreNumberedInTheFilesOrder() throws IOException {
    World world = Saves.load(POSED, Worlds.resource("microecs/shapes.json"));

    assertThat(world.size()).isEqualTo(8);
    assertThat(world.get(Entity.of(0, 1), HasPose.class).pose()[1])
        .containsExactly(596.8917236328125f, 569.6372680664062f, 326.5062255859375f);
    assertThat(world.get(Entity.of(0, 1), HasState.class).level()).isEqualTo(137);
    assertThat(world.get(Entity.of(7, 1), HasLabel.class).label()).isEqualTo("Zoë");
  }

  @ParameterizedTest
  @ValueSource(strings = {"balls", "shapes"})
  void whatIsReadIsWrittenBackTheSame(String name) throws IOException {
    byte[] original = Worlds.resource("microecs/" + name + ".json");

    byte[] written =
        Saves.toBytes(
            Saves.load(name.equals("balls") ? BALLS : POSED, original), SaveOption.microecs());

    assertThat(tree(written)).isEqualTo(tree(original));
    assertThat(lines(written)).isEqualTo(lines(original));
  }

  @Test
  void dataMayComeFirstAndPythonsNonNumbersAreBare() throws IOException {
    World world =
        Saves.load(
            BALLS,
            typed(
                "{'entities': [{'data': {'position': [NaN, -Infinity], 'radius': 2}, 'components': ['HasPosition2D', 'HasRadius']}]}"));

    assertThat(lines(Saves.toBytes(world, SaveOption.microecs())))
        .map(String::strip)
        .contains("nan", "-infinity", "2.0");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          'components': ['HasRadios']                               | no component "HasRadios". The nearest known name is "HasRadius"
          'components': ['HasRadius'], 'data': {'radios': [1]}      | no field "radios". The nearest known name is "radius"
          'components': ['HasColor'], 'data': {'color': [1, 2, 3]}  | component HasColor, field color: the shape [4] needs
          'components': ['HasCustom', 'HasCustom']                  | given twice
          'data': {'radius': 1, 'radius': 1}                        | "radius" appears twice
          'data': {'radius': 1}                                     | no field "radius"
          """)
  void wrongFilesAreRefusedWithTheirPlace(String entity, String problem) {
    assertThatThrownBy(() -> Saves.load(BALLS, typed("{'entities': [{},\n{" + entity + "}]}")))
        .isInstanceOf(SaveException.class)
        .hasMessageContainingAll("line 2, column", "entity number 2", problem);
  }

  @Test
  void droppedComponentsTakeTheirFieldsAlong() throws IOException {
    List<Dropped> dropped = new ArrayList<>();

    World world =
        Saves.load(
            BALLS,
            Worlds.resource("microecs/shapes.json"),
            LoadOption.drop(dropped::add, "HasPose", "HasState", "HasLabel"));

    assertThat(world.query(HasRadius.class).size()).isEqualTo(8);
    assertThat(dropped).map(Dropped::field).contains("", "pose", "awake", "level", "label");
  }

  @Test
  void whatTheLayoutCannotHoldIsRefused() {
    World linked = GameSchema.newWorld();
    linked.spawn(new Links(linked.spawn(), new Entity[2], new Link(null, 0), null));
    linked.update();

    assertThatThrownBy(() -> Saves.toBytes(new World(CLASHING), SaveOption.microecs()))
        .isInstanceOf(SaveException.class)
        .hasMessageContaining("\"label\" is in HasLabel and HasTitle");
    assertThatThrownBy(
            () ->
                Saves.load(
                    CLASHING,
                    typed(
                        "{'entities': [{'components': ['HasLabel', 'HasTitle'], 'data': {'label': ''}}]}")))
        .hasMessageContainingAll("HasTitle", "HasLabel also has a field \"label\"");
    assertThatThrownBy(() -> Saves.toBytes(linked, SaveOption.microecs()))
        .isInstanceOf(SaveException.class)
        .hasMessageContaining(
            "entity 1v1, component Links, field target: the microecs layout has no ids");
  }

  /**
   * microecs lists an entity's components in the order of its spawn call, which a world forgets.
   */
  private static JsonNode tree(byte[] json) throws IOException {
    JsonNode tree = new ObjectMapper().readTree(json);
    for (JsonNode entity : tree.get("entities")) {
      Set<String> names = new TreeSet<>();
      entity.get("components").forEach(name -> names.add(name.asText()));
      ((ObjectNode) entity).put("components", names.toString());
    }
    return tree;
  }

  private static List<String> lines(byte[] json) {
    return new String(json, StandardCharsets.US_ASCII)
        .toLowerCase(Locale.ROOT)
        .replace(",", "")
        .lines()
        .sorted()
        .toList();
  }
}
