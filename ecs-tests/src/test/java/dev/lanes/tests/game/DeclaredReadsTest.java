package dev.lanes.tests.game;

import static dev.lanes.tests.world.Refusal.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lanes.ecs.AnyWorld;
import dev.lanes.ecs.Entity;
import dev.lanes.ecs.Links;
import dev.lanes.ecs.annotations.Component;
import dev.lanes.ecs.annotations.ForEach;
import dev.lanes.ecs.annotations.Schema;
import dev.lanes.ecs.annotations.Uses;
import dev.lanes.ecs.schedule.Group;
import dev.lanes.ecs.schedule.Schedule;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class DeclaredReadsTest {
  @Schema(
      components = {Gold.class, Bank.class},
      maxEntities = 4)
  interface Town {}

  @Component
  record Gold(int coins) {}

  @Component(singleton = true)
  record Bank(int coins) {}

  static final class Thief {
    @ForEach
    @Uses(reads = {Gold.class, Bank.class})
    static void visit(
        Entity entity,
        DeclaredReadsTest_GoldAccess gold,
        DeclaredReadsTest_BankAccess bank,
        Deed deed) {
      deed.commit(entity, gold, bank);
    }

    @ForEach
    static void tow(Entity entity, Links<Space.Tows> tows) {
      tows.forEachTarget(entity, target -> tows.set(entity, new Space.Tows(1, null), target));
    }

    @ForEach(with = Space.Tows.class)
    static void watch(Entity entity, Links<Space.Tows> tows) {
      assertThat(tows.target(entity)).isNotNull();
    }
  }

  interface Deed {
    void commit(
        Entity entity, DeclaredReadsTest_GoldAccess gold, DeclaredReadsTest_BankAccess bank);
  }

  static List<AnyWorld> worlds() {
    return List.of(
        DeclaredReadsTest_TownSchema.newWorld(), DeclaredReadsTest_TownSchema.newFixedWorld());
  }

  @ParameterizedTest
  @MethodSource("worlds")
  void everyWriteIsRefusedInTheSystemsName(AnyWorld world) {
    Entity victim = world.spawn(new Gold(3));
    world.update();
    long before = world.checksum();
    List<Deed> thefts =
        List.of(
            (entity, gold, bank) -> gold.setCoins(entity, 0),
            (entity, gold, bank) -> gold.set(entity.bits(), new Gold(0)),
            (entity, gold, bank) -> gold.ref(entity).setCoins(0),
            (entity, gold, bank) -> bank.setCoins(9));

    for (Deed theft : thefts) {
      assertRefused(
          () -> DeclaredReadsTest_ThiefSystems.visit(world, theft),
          "Thief.visit wrote",
          "`writes`");
    }

    assertThat(world.checksum()).isEqualTo(before);
    DeclaredReadsTest_GoldAccess.of(world).setCoins(victim, 4);
    List<DeclaredReadsTest_GoldRef> kept = new ArrayList<>();
    DeclaredReadsTest_ThiefSystems.visit(world, (entity, gold, bank) -> kept.add(gold.ref(entity)));
    assertThat(kept.get(0).coins()).isEqualTo(4);
    world.spawn();
    world.update();
    assertRefused(kept.get(0)::coins, "after an update()");
  }

  @Test
  void linksThatAreSeenToBeWrittenKeepTheirReadersApart() {
    Group group =
        new Schedule(Space.world())
            .everyFrame("all")
            .add(
                DeclaredReadsTest_ThiefSystems.towJob(), DeclaredReadsTest_ThiefSystems.watchJob());

    assertThat(group.stages()).containsExactly(List.of("Thief.tow"), List.of("Thief.watch"));
  }
}
