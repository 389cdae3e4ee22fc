package dev.lanes.tests.save;

import static dev.lanes.tests.save.Worlds.sample;
import static dev.lanes.tests.save.Worlds.save;
import static dev.lanes.tests.save.Worlds.typed;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lanes.ecs.EcsException;
import dev.lanes.ecs.Entity;
import dev.lanes.ecs.World;
import dev.lanes.ecs.annotations.Component;
import dev.lanes.ecs.annotations.Field;
import dev.lanes.ecs.annotations.Meta;
import dev.lanes.ecs.annotations.Schema;
import dev.lanes.ecs.save.SaveException;
import dev.lanes.ecs.save.SaveOption;
import dev.lanes.ecs.save.Saves;
import dev.lanes.ecs.save.Skipped;
import dev.lanes.tests.save.Parts.Tag;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class PatchTest {
  record Aim(float angle, @Meta(key = "networked", value = "false") float drift) {}

  @Component
  record Ship(
      @Meta(key = "networked", value = "true") float x,
      @Meta(key = "networked", value = "true") @Field(serializable = false) float speed,
      @Meta(key = "networked", value = "true") Aim aim,
      @Meta(key = "networked", value = "true") Entity target,
      @Meta(key = "networked", value = "false") String secret,
      @Meta(key = "local", value = "true") @Field(serializable = false) Object sprite) {}

  @Schema(components = {Ship.class, Tag.class})
  interface Net {}

  private static final SaveOption NETWORKED = SaveOption.fieldsWith("networked");

  private final World server = PatchTest_NetSchema.newWorld();
  private final World client = PatchTest_NetSchema.newWorld();
  private final Entity base = server.spawn(new Tag());
  private final Entity ship =
      server.spawn(new Ship(1, 2, new Aim(3, 4), base, "password", "server"));

  PatchTest() {
    client.spawn(new Tag());
    client.spawn(new Ship(0, 0, new Aim(0, -1), null, "mine", "client"));
    server.update();
    client.update();
  }

  @ParameterizedTest
  @EnumSource
  void onlyTheChosenFieldsTravelAndReferencesKeepTheirMeaning(Format format) throws IOException {
    byte[] patch = format.save(server, NETWORKED, SaveOption.only(ship));

    assertThat(Saves.apply(client, patch)).isEmpty();

    assertThat(new String(patch, StandardCharsets.ISO_8859_1))
        .doesNotContain("secret", "password", "drift");
    assertThat(client.get(ship, Ship.class))
        .isEqualTo(new Ship(1, 2, new Aim(3, -1), base, "mine", "client"));
  }

  @ParameterizedTest
  @EnumSource
  void partialSavesLoadWithTheirHandlesAndDefaultsForTheRest(Format format) throws IOException {
    World joined = Saves.load(server.schema(), format.save(server, NETWORKED));

    assertThat(joined.get(ship, Ship.class))
        .isEqualTo(new Ship(1, 2, new Aim(3, 0), base, null, null));
    assertThat(joined.has(base, Tag.class)).isTrue();
  }

  @ParameterizedTest
  @EnumSource
  void allFieldsIncludeUnsavedOnesButNoObjectThatLacksCodec(Format format) throws IOException {
    World loaded = Saves.load(server.schema(), format.save(server, SaveOption.allFields()));

    assertThat(loaded.get(ship, Ship.class))
        .isEqualTo(new Ship(1, 2, new Aim(3, 4), base, "password", null));
    assertThat(format.roundTrip(server).get(ship, Ship.class).speed()).isZero();
  }

  @ParameterizedTest
  @EnumSource
  void whatTheWorldLacksIsReportedAndNotMade(Format format) throws IOException {
    Entity extra = server.spawn(new Tag());
    server.add(ship, new Tag());
    server.set(ship, new Ship(9, 0, new Aim(0, 0), extra, null, null));
    server.update();

    List<Skipped> skipped = Saves.apply(client, format.save(server, NETWORKED));

    assertThat(skipped)
        .containsExactlyInAnyOrder(new Skipped(extra, null), new Skipped(ship, Tag.class));
    assertThat(client.size()).isEqualTo(2);
    assertThat(client.get(ship, Ship.class))
        .extracting(Ship::x, Ship::target)
        .containsExactly(9f, null);
  }

  @Test
  void handWrittenPatchesChangeJustTheValuesThatTheyGive() throws IOException {
    World world = sample();
    String expected =
        save(world)
            .replace("{\"x\": -0.0, \"y\": 1.4E-45}", "{\"x\": -0.0, \"y\": 8.0}")
            .replace("{\"x\": \"NaN\",", "{\"x\": 9.0,")
            .replace("[\"Af8=\", null]", "[null, \"AQ==\"]");

    Saves.apply(
        world,
        typed(
            "{'entities': [{'id': '4v1', 'components': {'Shapes': {'corners': [{'y': 8}, {'x': 9}]}}},"
                + "{'id': '5v1', 'components': {'Blobs': {'masks': [null, 'AQ==']}, 'Links': {}}}]}"));

    assertThat(save(world)).isEqualTo(expected).contains("8.0", "9.0", "AQ==");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{'id': '5v1', 'components': {'Blobs': {'masks': [1, 2]}}}",
        "{}",
        "{'id': '0v2'}",
        "1"
      })
  void refusedPatchesChangeNothing(String second) throws IOException {
    World world = sample();
    byte[] patch =
        typed("{'entities': [{'id': '0v2', 'components': {'Health': {'hp': 1}}}, " + second + "]}");

    assertThatThrownBy(() -> Saves.apply(world, patch)).isInstanceOf(SaveException.class);

    assertThat(save(world)).isEqualTo(save(sample()));
  }

  @Test
  void keysThatCannotBeMeantAreRefused() {
    assertThatThrownBy(() -> Saves.toBytes(server, SaveOption.fieldsWith("netwroked")))
        .isInstanceOf(EcsException.class)
        .hasMessageContaining("No field in schema Net has @Meta(key = \"netwroked\")");
    assertThatThrownBy(() -> Saves.toBytes(server, SaveOption.fieldsWith("local")))
        .isInstanceOf(EcsException.class)
        .hasMessageContainingAll("Ship.sprite", "Give it a codec");
  }
}
