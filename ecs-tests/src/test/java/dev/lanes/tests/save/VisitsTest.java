package dev.lanes.tests.save;

import static dev.lanes.tests.world.Refusal.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lanes.ecs.AnyWorld;
import dev.lanes.ecs.Entity;
import dev.lanes.ecs.World;
import dev.lanes.ecs.annotations.Component;
import dev.lanes.ecs.annotations.ForEach;
import dev.lanes.ecs.annotations.Migration;
import dev.lanes.ecs.annotations.Schema;
import dev.lanes.ecs.fixed.FixedSchema;
import dev.lanes.ecs.fixed.FixedWorld;
import dev.lanes.ecs.save.SaveOption;
import dev.lanes.ecs.save.SavedEntity;
import dev.lanes.ecs.save.SavedWorld;
import dev.lanes.ecs.save.Saves;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class VisitsTest {
  @Schema(
      components = {Score.class, Purse.class},
      maxEntities = 20)
  interface Arcade {}

  @Schema(
      components = {Points.class, Purse.class},
      version = 2)
  interface Sequel {
    @Migration(from = 1)
    static void addAPlayer(SavedWorld save) throws IOException {
      SavedEntity player = save.spawn();
      player.add("Score");
      player.add("Purse");
    }
  }

  @Component(tracked = true)
  record Score(int points) {}

  @Component(tracked = true, formerly = "Score")
  record Points(int points) {}

  @Component
  record Purse(int coins) {}

  static final class Rewards {
    @ForEach(changed = Score.class)
    static void pay(VisitsTest_PurseRef purse) {
      purse.setCoins(purse.coins() + 1);
    }

    @ForEach(changed = Score.class)
    static void draw(Entity entity, List<Entity> drawn) {
      drawn.add(entity);
    }
  }

  static final class Later {
    static final class Rewards {
      @ForEach(changed = Points.class)
      static void pay(VisitsTest_PurseRef purse) {
        purse.setCoins(purse.coins() + 1);
      }
    }
  }

  private static final FixedSchema SCHEMA = VisitsTest_ArcadeSchema.INSTANCE;

  /** Of 10 players who have been paid once, numbers 3 and 7 have scored again. */
  private static <W extends AnyWorld> W played(W world) {
    for (int player = 0; player < 10; player++) {
      world.spawn(new Score(0), new Purse(0));
    }
    world.update();
    VisitsTest_RewardsSystems.pay(world);
    world.set(Entity.of(3, 1), new Score(1));
    VisitsTest_RewardsSystems.draw(world, new ArrayList<>());
    world.set(Entity.of(7, 1), new Score(1));
    return world;
  }

  @ParameterizedTest
  @EnumSource(Format.class)
  void aLoadedWorldPaysJustWhatWasOwed(Format format) throws IOException {
    World original = played(new World(SCHEMA));
    byte[] save = format.save(original, SaveOption.visits());
    World used = played(new World(SCHEMA));
    Saves.restore(used, save);
    byte[] resaved = format.save(Saves.load(SCHEMA, save), SaveOption.visits());
    byte[] ofFixed = Saves.toBytes(played(new FixedWorld(SCHEMA)), SaveOption.visits());
    VisitsTest_RewardsSystems.pay(original);

    assertThat(resaved).isEqualTo(save);
    for (AnyWorld loaded :
        List.of(
            Saves.load(SCHEMA, save),
            Saves.loadFixed(SCHEMA, save),
            used,
            Saves.load(SCHEMA, ofFixed))) {
      VisitsTest_RewardsSystems.pay(loaded);
      List<Entity> drawn = new ArrayList<>();
      VisitsTest_RewardsSystems.draw(loaded, drawn);

      assertThat(loaded.diff(original)).isEmpty();
      assertThat(drawn).hasSize(10);
    }
  }

  @Test
  void withoutTheOptionAllAreVisitedAndTheFormatIsTheFirst() throws IOException {
    byte[] save = Format.JSON.save(played(new World(SCHEMA)));
    World loaded = Saves.load(SCHEMA, save);
    VisitsTest_RewardsSystems.pay(loaded);

    assertThat(paidTwice(loaded)).hasSize(10);
    assertThat(new String(save, StandardCharsets.UTF_8)).contains("\"version\": 1,");
  }

  @ParameterizedTest
  @ValueSource(strings = {"version2.json", "version2.sav"})
  void aCommittedFileOpensThroughARenameAndAMigration(String name) throws IOException {
    World loaded =
        Saves.load(VisitsTest_SequelSchema.INSTANCE, getClass().getResourceAsStream(name));
    VisitsTest_Later_RewardsSystems.pay(loaded);

    assertThat(paidTwice(loaded)).containsExactly(3, 7);
    assertThat(loaded.get(Entity.of(10, 1), Purse.class).coins()).isEqualTo(1);
  }

  static final class Other {
    static final class Rewards {
      @ForEach(changed = Score.class)
      static void pay(VisitsTest_PurseRef purse) {
        purse.setCoins(0);
      }
    }
  }

  @Test
  void twoSystemsOfOneNameAreRefused() throws IOException {
    World world = played(new World(SCHEMA));
    World loaded = Saves.load(SCHEMA, Saves.toBytes(world, SaveOption.visits()));
    VisitsTest_Other_RewardsSystems.pay(world);
    VisitsTest_Other_RewardsSystems.pay(loaded);

    assertThatThrownBy(() -> Saves.toBytes(world, SaveOption.visits()))
        .hasMessageContaining("two systems named Rewards.pay");
    assertRefused(() -> VisitsTest_RewardsSystems.pay(loaded), "Two systems are named Rewards.pay");
  }

  @Test
  void itNeedsTheWorldsOwnHandles() {
    World world = played(new World(SCHEMA));

    assertRefused(
        () -> Saves.toBytes(world, SaveOption.visits(), SaveOption.only(world.query())),
        "Drop visits()");
  }

  private static List<Integer> paidTwice(AnyWorld world) {
    return world.entities().stream()
        .filter(entity -> world.get(entity, Purse.class).coins() == 2)
        .map(Entity::index)
        .toList();
  }
}
