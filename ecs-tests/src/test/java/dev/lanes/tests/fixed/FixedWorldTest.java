package dev.lanes.tests.fixed;

import static dev.lanes.tests.world.Refusal.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lanes.ecs.Entity;
import dev.lanes.ecs.annotations.Component;
import dev.lanes.ecs.annotations.Field;
import dev.lanes.ecs.annotations.Schema;
import dev.lanes.ecs.fixed.FixedWorld;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class FixedWorldTest {
  @Component
  record Place(@Field(shape = 3) float[] at) {}

  @Component
  record Speed(float x, float y, float z) {}

  @Component
  record Life(short now, short most) {}

  @Schema(
      maxEntities = 1000,
      components = {Place.class, Speed.class, Life.class, Arena.Asleep.class, Arena.Clock.class})
  interface Budget {}

  @Schema(
      maxEntities = 3,
      components = {Arena.Hull.class})
  interface Tiny {}

  @Schema(
      maxEntities = 65_536,
      components = {Arena.Asleep.class})
  interface Largest {}

  private final FixedWorld world = ArenaSchema.newFixedWorld();
  private final FixedWorld tiny = FixedWorldTest_TinySchema.newFixedWorld();

  @Test
  void aThousandEntitiesFitTheBudget() {
    assertThat(FixedWorldTest_BudgetSchema.newFixedWorld().toBytes())
        .hasSize(33_040)
        .hasSizeLessThan(36_500);
  }

  /** Released states have these very bytes, so never change them. */
  @Test
  void theBytesAreAsSpecified() {
    Entity first = tiny.spawn(Arena.hull(1));
    Entity second = tiny.spawn(Arena.hull(2));
    tiny.spawn(new Arena.Hull(-2, second, (byte) 7));
    tiny.despawn(second);
    tiny.despawn(first);
    tiny.update();

    assertThat(HexFormat.of().formatHex(tiny.toBytes()))
        .isEqualTo(
            "4c4e4658"
                + "01000000"
                + "4b526641834653e6"
                + "01000000"
                + "03000000"
                + "01000000"
                + "00000000"
                + "0200020001000000"
                + "0000000000000000"
                + "0000030000000000"
                + "000000000000000000000000"
                + "000000000000000000000000"
                + "feff00000100010007000000"
                + "00000000");
  }

  @Test
  void everyKindOfFieldKeepsItsValue() {
    Entity other = world.spawn();
    Entity entity = world.spawn(Arena.wide(other));
    Entity blank = world.spawnDefaults(Arena.Wide.class, Arena.Hull.class);
    world.update();
    world.set(blank, Arena.wide(other));

    for (Entity each : List.of(entity, blank)) {
      assertThat(world.get(each, Arena.Wide.class))
          .usingRecursiveComparison()
          .isEqualTo(Arena.wide(other));
    }
    assertThat(Arena_WideAccess.of(world).grid(entity, 1, 2)).isEqualTo(-6);
    assertThat(world.get(blank, Arena.Hull.class).hp()).isEqualTo(100);
    assertThat(world.singleton(Arena.Clock.class)).isEqualTo(new Arena.Clock(1, null));
    assertThat(world.componentsOf(blank)).containsExactly(Arena.Hull.class, Arena.Wide.class);
  }

  @Test
  void unusedSlotsComeFirstAndThenTheOldestFreed() {
    Entity a = tiny.spawn();
    Entity b = tiny.spawn();
    tiny.despawn(b);
    tiny.despawn(a);
    tiny.update();

    assertThat(List.of(tiny.spawn(), tiny.spawn(), tiny.spawn()))
        .containsExactly(Entity.of(2, 1), Entity.of(1, 2), Entity.of(0, 2));
  }

  @Test
  void aFullWorldRefusesASpawnUntilAnUpdateFreesASlot() {
    Entity first = tiny.spawn();
    tiny.spawn();
    tiny.spawn();
    tiny.despawn(first);

    assertThat(tiny.freeSlots()).isZero();
    assertRefused(() -> tiny.spawn(Arena.hull(1)), "full", "3 slots", "maxEntities", "update()");
    tiny.update();
    assertThat(tiny.freeSlots()).isOne();
    Entity next = tiny.spawn(Arena.hull(2));
    tiny.update();
    assertThat(tiny.get(next, Arena.Hull.class).hp()).isEqualTo(2);
  }

  @Test
  void aGenerationWrapsToOne() {
    tiny.spawn();
    tiny.spawn();
    Entity first = tiny.spawn();
    Entity last = first;
    for (int i = 0; i < 65_534; i++) {
      tiny.despawn(last);
      tiny.update();
      last = tiny.spawn();
    }
    assertThat(last).isEqualTo(Entity.of(2, 65_535));
    tiny.despawn(last);
    tiny.update();

    assertThat(tiny.isAlive(first)).isFalse();
    assertThat(tiny.spawn()).isEqualTo(first);
    assertThat(tiny.isAlive(last)).isFalse();
  }

  @Test
  void theLargestWorldUsesEverySlot() {
    FixedWorld largest = FixedWorldTest_LargestSchema.newFixedWorld();
    List<Entity> all =
        IntStream.range(0, 65_536).mapToObj(i -> largest.spawn(new Arena.Asleep())).toList();
    largest.despawn(all.get(0));
    largest.despawn(all.get(65_535));
    largest.update();
    largest.copyFrom(largest.toBytes());

    assertThat(largest.query(Arena.Asleep.class).size()).isEqualTo(65_534);
    assertThat(List.of(largest.spawn(), largest.spawn()))
        .containsExactly(Entity.of(0, 2), Entity.of(65_535, 2));
  }

  @Test
  void whatAComponentOrAnEntityLeavesIsZero() {
    FixedWorld plain = ArenaSchema.newFixedWorld();
    Entity kept = plain.spawn();
    plain.despawn(plain.spawn());
    plain.update();
    world.spawn(Arena.wide(kept));
    Entity gone = world.spawn(Arena.wide(kept), Arena.hull(5));
    world.update();
    world.remove(kept, Arena.Wide.class);
    world.despawn(gone);
    world.update();

    assertThat(world.toBytes()).isEqualTo(plain.toBytes());
  }

  @Test
  void everyNanHasTheSameBytes() {
    FixedWorld other = ArenaSchema.newFixedWorld();
    float odd = Float.intBitsToFloat(0xFFC00123);
    Entity entity = world.spawn(new Arena.Position(odd, 0));
    other.spawn(new Arena.Position(Float.NaN, Float.NaN));
    world.update();
    other.update();
    Arena_PositionAccess.of(world).setY(entity, odd);

    assertThat(world.toBytes()).isEqualTo(other.toBytes());
  }

  @Test
  void aValueThatDoesNotFitChangesNothing() {
    Entity entity = Arena.fleet(world, 1).get(0);
    Entity bare = world.spawn();
    world.update();
    byte[] before = world.toBytes();
    Arena.Hull foreign = new Arena.Hull(7, Entity.of(70_000, 1), (byte) 0);

    assertRefused(() -> world.set(entity, foreign), "Hull.target", entity, "32-bit");
    assertRefused(() -> world.add(bare, foreign), "Hull.target", bare);
    assertRefused(() -> world.spawn(new Arena.Position(1, 1), foreign), "Hull.target");
    assertRefused(() -> world.spawnCopy(entity, foreign), "Hull.target");
    assertRefused(
        () -> Arena_ShipSpawner.of(world).spawn(new Arena.Position(1, 1), foreign), "Hull.target");
    assertRefused(
        () ->
            Arena_ShipSpawner.of(world)
                .spawnBatch(2, (positions, hulls, count) -> hulls.target()[1] = -1),
        "Hull.target");
    assertRefused(() -> world.set(entity, Arena.hull(40_000)), "Hull.hp", "INT16");
    assertRefused(
        () -> world.setSingleton(new Arena.Clock(5, Entity.of(1, 70_000))), "Clock.leader");
    assertRefused(() -> world.spawn(new Arena.Clock(1, null)), "singleton");
    assertRefused(() -> world.get(entity, Arena.Clock.class), "singleton");
    assertRefused(() -> world.get(bare, Arena.Hull.class), "did not have");
    assertThat(world.toBytes()).isEqualTo(before);
  }

  @Test
  void aSpawnerAndACloneWork() {
    long[] handles = new long[2];
    Arena_ShipSpawner.of(world)
        .spawnBatch(2, handles, (positions, hulls, count) -> positions.x()[1] = 4);
    Entity single = Arena_ShipSpawner.of(world).spawn(new Arena.Position(5, 6), Arena.hull(7));
    world.update();
    Arena_HullAccess.of(world).setTarget(single, single);
    Entity clone = world.spawnCopy(single, new Arena.Asleep());
    world.update();

    assertThat(world.get(handles[1], Arena.Position.class)).isEqualTo(new Arena.Position(4, 0));
    assertThat(world.get(handles[0], Arena.Hull.class).hp()).isEqualTo(100);
    assertThat(world.get(clone, Arena.Hull.class)).isEqualTo(new Arena.Hull(7, clone, (byte) 0));
    assertRefused(
        () -> Arena_ShipSpawner.of(world).spawnBatch(197, (p, h, count) -> {}),
        "197 entities",
        "196 of its 200");
  }

  @Test
  void staticAccessorsAndOffsetsReachTheSameBytes() {
    Arena.populate(world);
    Entity entity = Entity.of(0, 1);
    ByteBuffer state = ByteBuffer.allocate(3 + ArenaLayout.BYTE_SIZE).position(3);
    world.copyTo(state);
    state.position(3);

    ArenaLayout.setWideGrid(state, entity, 1, 0, 44);
    ArenaLayout.setWideTeam(state, entity, Arena.Team.RED);
    ArenaLayout.setClockTick(state, 10);
    assertThat(ArenaLayout.getWidePointsOwner(state, entity, 0)).isEqualTo(Entity.of(4, 1));
    assertThat(ArenaLayout.getWideLarge(state, entity)).isEqualTo(0xFFFF_FFFFL);
    assertThat(ArenaLayout.hasAsleep(state, Entity.of(2, 1))).isTrue();
    assertThat(
            ArenaLayout.isAlive(state, Entity.of(1, 1))
                || ArenaLayout.isAlive(state, Entity.of(1, 2)))
        .isFalse();
    assertRefused(() -> ArenaLayout.getHullHp(state, Entity.of(1, 1)), "not alive");
    assertRefused(() -> ArenaLayout.getWideBig(state, Entity.of(2, 1)), "lacks");
    assertRefused(() -> ArenaLayout.setHullHp(state, entity, 40_000), "Hull.hp", "INT16");
    assertRefused(() -> ArenaLayout.getWideGrid(state, entity, 2, 0), "outside the shape");
    assertRefused(
        () -> ArenaLayout.getClockTick(ByteBuffer.wrap(tiny.toBytes())), "another layout");
    int x =
        3
            + ArenaLayout.POSITION_START
            + 4 * ArenaLayout.POSITION_STRIDE
            + ArenaLayout.POSITION_X_OFFSET;
    assertThat(state.order(ByteOrder.LITTLE_ENDIAN).getFloat(x)).isEqualTo(4);

    int team = 3 + ArenaLayout.WIDE_START + ArenaLayout.WIDE_TEAM_OFFSET;
    assertRefused(
        () -> ArenaLayout.getWideTeam(state.put(team, (byte) 3), entity), "holds 3", "[RED, BLUE]");
    state.put(team, (byte) 1);

    world.copyFrom(state);
    assertThat(world.get(entity, Arena.Wide.class).grid()[1]).containsExactly(44, 5, -6);
    assertThat(world.get(entity, Arena.Wide.class).team()).isEqualTo(Arena.Team.RED);
    assertThat(world.singleton(Arena.Clock.class).tick()).isEqualTo(10);
  }
}
