package dev.lanes.tests.save;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lanes.ecs.Entity;
import dev.lanes.ecs.World;
import dev.lanes.ecs.annotations.Component;
import dev.lanes.ecs.annotations.Field;
import dev.lanes.ecs.annotations.Schema;
import dev.lanes.ecs.save.LoadOption;
import dev.lanes.ecs.save.Saves;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Files with a slip in them, which must not pass in silence or be blamed on something else. */
class SlipsTest {
  private static final String ENTITIES =
      """
      'entities': [
        {'id': '0v2', 'components': {'Follow': {'target': '1v1', 'party': ['0v2']}}},
        {'id': '1v1', 'components': {'Follow': {'target': '7v1', 'party': ['1v1', '1v2']}}}]
      """;
  private static final String EDGE =
      ", 'relations': {'Owes': [{'source': '0v2', 'target': '9v1'}]}";

  @ParameterizedTest
  @ValueSource(strings = {"'selection': true", "'allocator': {'slots': 2}"})
  void aMistypedIdIsListedReportedOrRefused(String kind) throws IOException {
    byte[] file = Attic.json("{" + kind + ", " + ENTITIES + EDGE + "}");
    List<String> reported = new ArrayList<>();

    World loaded = Saves.load(Attic.SCHEMA, file, LoadOption.reportDangling(reported::add));

    assertThat(loaded.size()).isEqualTo(2);
    assertThat(reported)
        .satisfiesExactly(
            first ->
                assertThat(first)
                    .contains("line 3", "entity 1v1, component Follow, field target", "id 7v1"),
            second -> assertThat(second).contains("component Owes", "id 9v1, so the edge is lost"),
            third -> assertThat(third).contains("field party", "id 1v2"));
    assertThat(Saves.check(Attic.SCHEMA, file)).hasSize(3);
    assertThat(Saves.check(Attic.SCHEMA, file, LoadOption.reportDangling(reported::add))).isEmpty();
    assertThatThrownBy(() -> Saves.loadPrefab(Attic.SCHEMA, file, LoadOption.refuseDangling()))
        .hasMessageContaining("id 7v1");
  }

  @Test
  void aRefusedLevelChangesNothing() {
    World world = Attic.of();
    byte[] level = Attic.entity("'Follow': {'party': ['0v2']}");

    assertThatThrownBy(() -> Saves.loadInto(world, level, LoadOption.refuseDangling()))
        .hasMessageContaining("id 0v2");
    assertThatThrownBy(() -> Saves.restore(world, level, LoadOption.refuseDangling()))
        .hasMessageContaining("id 0v2");
    assertThatThrownBy(() -> Saves.apply(world, level, LoadOption.refuseDangling()))
        .hasMessageContaining("id 0v2");
    assertThat(world.diff(Attic.of())).isEmpty();
  }

  @ParameterizedTest
  @EnumSource(Format.class)
  void aSavedWorldMayReferToTheDead(Format format) throws IOException {
    World world = Attic.of();
    Entity other = world.spawn();
    world.spawn(new Attic.Follow(Attic.FIRST, List.of(other)));
    world.despawn(Attic.FIRST);
    world.despawn(other);
    world.update();
    world.spawn();
    world.update();

    assertThat(Saves.check(Attic.SCHEMA, format.save(world))).isEmpty();
  }

  @Test
  void aValueThatItsConstructorRefusesIsListed() {
    assertThat(Saves.check(Attic.SCHEMA, Attic.entity("'Bag': {}"))).isEmpty();
    assertThat(Saves.check(Attic.SCHEMA, Attic.entity("'Bag': {'size': 0}")))
        .singleElement()
        .asString()
        .contains("entity 0v1, component Bag", "a bag has room");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "{'Entities': []} | The nearest known name is \"entities\"",
        "{'entites': []} | The nearest known name is \"entities\"",
        "{'singletons': {}} | has no \"entities\"",
        "{'entities': [{'Seed': {}}]} | Move it into the entity's \"components\"",
        "{'entities': [], 'Clock': {}} | Move it into \"singletons\"",
        "{'entities': [], 'relations': {'Owes': [{'amount': 1}]}} | the keys here are \"source\", \"target\", \"fields\"",
        "{'name': 'game', 'version': '1.0'} | not a Lanes save"
      })
  void aMisplacedKeyIsNamed(String file, String problem) {
    assertThat(Saves.check(Attic.SCHEMA, Attic.json(file)))
        .singleElement()
        .asString()
        .contains(problem);
  }

  @Test
  void aPatchMayHoldOnlySingletons() throws IOException {
    World world = Attic.of();

    assertThat(Saves.apply(world, Attic.json("{'singletons': {'Clock': {'ticks': 5}}}"))).isEmpty();
    assertThat(world.singleton(Attic.Clock.class).ticks()).isEqualTo(5);
  }

  @Schema(components = OldTemper.class)
  interface Old {}

  enum OldMood {
    ANGRY,
    CALM,
    CROSS
  }

  record OldInner(OldMood mood) {}

  @Component(name = "Temper")
  record OldTemper(OldMood mood, @Field(shape = 2) OldInner[] past) {}

  @ParameterizedTest
  @EnumSource(Format.class)
  void aConstantLoadsByItsFormerNames(Format format) throws IOException {
    OldInner[] past = {new OldInner(null), new OldInner(OldMood.CROSS)};
    byte[] save = format.saveOne(SlipsTest_OldSchema.INSTANCE, new OldTemper(OldMood.ANGRY, past));

    Attic.Temper loaded = Saves.load(Attic.SCHEMA, save).get(Attic.FIRST, Attic.Temper.class);

    assertThat(loaded.mood()).isEqualTo(Attic.Mood.FURIOUS);
    assertThat(loaded.past())
        .containsExactly(new Attic.Inner(null), new Attic.Inner(Attic.Mood.FURIOUS));
  }
}
