package dev.lanes.tests.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lanes.ecs.Entity;
import dev.lanes.ecs.Snapshot;
import dev.lanes.ecs.World;
import dev.lanes.ecs.annotations.Component;
import dev.lanes.ecs.annotations.ForEach;
import dev.lanes.ecs.annotations.Schema;
import dev.lanes.ecs.save.SaveException;
import dev.lanes.ecs.save.Saves;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** Worlds with more archetypes, or more rows in one, than the index packs into a slot's key. */
class FarPlacesTest {
  private static final int PACKED_TABLES = 1 << 10;
  private static final int PACKED_ROWS = 1 << 21;

  @Component
  record A() {}

  @Component
  record B() {}

  @Component
  record C() {}

  @Component
  record D() {}

  @Component
  record E() {}

  @Component
  record F() {}

  @Component
  record G() {}

  @Component
  record H() {}

  @Component
  record I() {}

  @Component
  record J() {}

  @Component(sparse = true)
  record Lit() {}

  @Component
  record Number(int value) {}

  @Component
  record Echo(Entity of, int heard) {}

  @Schema(
      components = {
        A.class,
        B.class,
        C.class,
        D.class,
        E.class,
        F.class,
        G.class,
        H.class,
        I.class,
        J.class,
        Lit.class,
        Number.class,
        Echo.class
      })
  interface Wide {}

  private static final List<Record> TAGS =
      List.of(
          new A(), new B(), new C(), new D(), new E(), new F(), new G(), new H(), new I(), new J());
  private static final List<Record> TOGGLED = List.of(new A(), new B(), new C(), new Lit());

  @ForEach(vectorised = true)
  static void listen(FarPlacesTest_EchoRef echo, FarPlacesTest_NumberAccess numbers) {
    if (numbers.has(echo.ofBits())) {
      echo.setHeard(echo.heard() + numbers.value(echo.ofBits()));
    }
  }

  @Test
  void aWorldOfManyArchetypesPlaysAsOneOfFew() throws SaveException {
    // Of the eight archetypes in play, some come before the limit and some after.
    assertThat(play(PACKED_TABLES - 4)).isEqualTo(play(1));
  }

  @Test
  void rowsOnBothSidesOfTheLimitAreFoundAsTheyMove() {
    World world = FarPlacesTest_WideSchema.newWorld();
    FarPlacesTest_NumberAccess numbers = FarPlacesTest_NumberAccess.of(world);
    world.reserve(PACKED_ROWS + 2);
    for (int n = 0; n < PACKED_ROWS + 2; n++) {
      world.spawn(new Number(n));
    }
    world.update();
    Snapshot whole = world.snapshot();

    world.despawn(Entity.of(0, 1));
    world.update();
    assertLastThreeAreFound(numbers);

    world.despawn(Entity.of(PACKED_ROWS, 1));
    world.update();
    assertThatThrownBy(() -> numbers.value(Entity.of(PACKED_ROWS, 1)))
        .hasMessageContaining("is stale");

    world.restore(whole);
    assertLastThreeAreFound(numbers);
    assertLastThreeAreFound(FarPlacesTest_NumberAccess.of(whole.toWorld()));
  }

  @Test
  void aReusedSnapshotLetsGoOfTheRoomForFarPlaces() {
    World world = afterUsing(PACKED_TABLES);
    Entity far = world.spawn(new Number(1));
    world.update();
    Snapshot reused = world.snapshot();
    world.despawn(far);
    world.update();
    world.trim();

    world.capture(reused);

    assertThat(reused.byteSize()).isEqualTo(world.snapshot().byteSize());
  }

  private static void assertLastThreeAreFound(FarPlacesTest_NumberAccess numbers) {
    for (int n = PACKED_ROWS - 1; n < PACKED_ROWS + 2; n++) {
      assertThat(numbers.value(Entity.of(n, 1))).isEqualTo(n);
    }
  }

  /** Returns the checksum after each frame. */
  private static List<Long> play(int archetypes) throws SaveException {
    World world = afterUsing(archetypes);
    Random random = new Random(2026);
    List<Long> checksums = new ArrayList<>();
    Snapshot kept = world.snapshot();
    for (int frame = 0; frame < 200; frame++) {
      change(world, random);
      world.update();
      FarPlacesTestSystems.listen(world);
      switch (random.nextInt(20)) {
        case 0, 1 -> world.capture(kept);
        case 2 -> world.restore(kept);
        case 3 -> world.trim();
        case 4 -> Saves.restore(world, Saves.toBytes(world));
        default -> {}
      }
      checksums.add(world.checksum());
    }
    return checksums;
  }

  private static void change(World world, Random random) {
    List<Entity> alive = world.query().entities();
    for (int call = 0; call < 30; call++) {
      Entity some = alive.isEmpty() ? null : alive.get(random.nextInt(alive.size()));
      Record tag = TOGGLED.get(random.nextInt(TOGGLED.size()));
      switch (random.nextInt(6)) {
        case 0, 1 -> world.spawn(new Number(random.nextInt(100)), new Echo(some, 0));
        case 2 -> world.tryDespawn(some);
        case 3 -> world.tryRemove(some, tag.getClass());
        default -> world.tryAdd(some, tag);
      }
    }
  }

  /** Returns an empty world, whose next handles are the same for any number. */
  private static World afterUsing(int archetypes) {
    World world = FarPlacesTest_WideSchema.newWorld();
    for (int n = 0; n < PACKED_TABLES; n++) {
      int chosen = n % archetypes;
      world.despawn(
          world.spawn(
              TAGS.stream()
                  .filter(tag -> (chosen >> TAGS.indexOf(tag) & 1) == 1)
                  .toArray(Record[]::new)));
      world.update();
    }
    return world;
  }
}
