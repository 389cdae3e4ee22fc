package dev.lanes.tests.game;

import static dev.lanes.tests.world.Refusal.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lanes.ecs.AnyWorld;
import dev.lanes.ecs.Entity;
import dev.lanes.ecs.World;
import dev.lanes.ecs.annotations.Component;
import dev.lanes.ecs.annotations.DType;
import dev.lanes.ecs.annotations.Field;
import dev.lanes.ecs.annotations.ForEach;
import dev.lanes.ecs.annotations.Schema;
import dev.lanes.ecs.fixed.FixedWorld;
import dev.lanes.ecs.save.Prefab;
import dev.lanes.ecs.save.SaveException;
import dev.lanes.ecs.save.SaveOption;
import dev.lanes.ecs.save.Saves;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BoundedListTest {
  private static final int MOST = 4;

  @Schema(
      components = {Bag.class, Party.class},
      maxEntities = 8)
  interface Game {}

  @Schema(components = {Unbounded.Bag.class, Unbounded.Party.class})
  interface Unbounded {
    @Component
    record Bag(int gold, List<Stack> stacks, List<Double> weights) {}

    @Component(singleton = true)
    record Party(List<Entity> members) {}
  }

  @Schema(components = Diary.class)
  interface Loose {}

  record Stack(
      @Field(defaultValue = "1", dtype = DType.UINT8) int size,
      @Field(shape = 2) short[] items,
      Entity maker) {}

  @Component(tracked = true)
  record Bag(
      int gold,
      @Field(maxLength = MOST) List<Stack> stacks,
      @Field(maxLength = 1) List<Double> weights) {}

  @Component(singleton = true)
  record Party(@Field(maxLength = 3) List<Entity> members) {}

  record Page(@Field(maxLength = 2) List<String> lines) {}

  @Component
  record Diary(
      List<Page> pages, @Field(maxLength = 2, serializable = false) List<Thread> threads) {}

  @ForEach
  static Bag earn(Bag bag) {
    return new Bag(bag.gold() + bag.stacks().size(), bag.stacks(), bag.weights());
  }

  @ForEach(changed = Bag.class)
  static void weigh(BoundedListTest_BagView bag, List<Integer> sizes) {
    sizes.add(bag.stacksSize());
  }

  private static AnyWorld world(boolean isFixed) {
    return isFixed
        ? BoundedListTest_GameSchema.newFixedWorld()
        : BoundedListTest_GameSchema.newWorld();
  }

  private static Stack stack(int size, Entity maker) {
    return new Stack(size, new short[] {(short) size, -1}, maker);
  }

  private static Entity fill(AnyWorld world) {
    Entity smith = world.spawn();
    Entity hero = world.spawn(new Bag(7, List.of(stack(200, smith), stack(2, null)), List.of(0.5)));
    world.setSingleton(new Party(List.of(hero, smith)));
    world.update();
    return hero;
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void editsAgreeWithJavasListAndLeaveTheBytesOfAFreshOne(boolean isFixed) {
    AnyWorld world = world(isFixed);
    Entity hero = world.spawnDefaults(Bag.class);
    world.update();
    BoundedListTest_BagAccess bags = BoundedListTest_BagAccess.of(world);
    List<Integer> sizes = new ArrayList<>();
    Random random = new Random(15);
    for (int step = 0; step < 2_000; step++) {
      int size = 1 + random.nextInt(255);
      int at = random.nextInt(sizes.size() + 1);
      int dice = random.nextInt(12);
      if (dice < 3 && sizes.size() < MOST) {
        bags.insertStacks(hero, at, stack(size, hero));
        sizes.add(at, size);
      } else if (dice < 6 && sizes.size() < MOST) {
        bags.addStacks(hero, stack(size, hero));
        sizes.add(size);
      } else if (dice < 9 && at < sizes.size()) {
        bags.removeStacksAt(hero, at);
        sizes.remove(at);
      } else if (dice < 11 && at < sizes.size()) {
        bags.setStacksSize(hero, at, size);
        bags.setStacksItems(hero, at, 0, (short) size);
        sizes.set(at, size);
      } else if (dice == 11) {
        bags.clearStacks(hero);
        sizes.clear();
      }
      FixedWorld fresh = BoundedListTest_GameSchema.newFixedWorld();
      fresh.spawn(new Bag(0, sizes.stream().map(each -> stack(each, hero)).toList(), List.of()));
      fresh.update();

      assertThat(bags.stacks(hero)).map(Stack::size).isEqualTo(sizes);
      assertThat(world.checksum()).isEqualTo(fresh.checksum());
      assertThat(
              (world instanceof World plain ? FixedWorld.from(plain) : (FixedWorld) world)
                  .toBytes())
          .isEqualTo(fresh.toBytes());
    }
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aRefusedEditChangesNothing(boolean isFixed) {
    AnyWorld world = world(isFixed);
    Entity hero = fill(world);
    BoundedListTest_BagAccess bags = BoundedListTest_BagAccess.of(world);
    long before = world.checksum();

    assertRefused(() -> bags.addWeights(hero, 1), "Bag.weights", "only 1 elements", "maxLength");
    assertRefused(() -> bags.setWeights(hero, List.of(1.0, 2.0)), "only 1 elements");
    assertRefused(() -> bags.insertStacks(hero, 0, stack(256, null)), "256 does not fit");
    assertRefused(() -> bags.setStacks(hero, List.of(stack(1, null), stack(256, null))), "256");
    assertRefused(() -> bags.insertStacks(hero, 3, stack(1, null)), "index 3");
    assertRefused(() -> bags.stacksSize(hero, 2), "index 2");
    assertRefused(() -> bags.removeStacksAt(hero, 2), "index 2");

    assertThat(world.checksum()).isEqualTo(before);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void systemsReadAndTrackIt(boolean isFixed) {
    AnyWorld world = world(isFixed);
    Entity hero = fill(world);
    List<Integer> seen = new ArrayList<>();

    BoundedListTestSystems.earn(world);
    BoundedListTestSystems.weigh(world, seen);
    BoundedListTestSystems.weigh(world, seen);
    BoundedListTest_BagAccess.of(world).removeStacksAt(hero, 0);
    BoundedListTestSystems.weigh(world, seen);

    assertThat(world.get(hero, Bag.class).gold()).isEqualTo(9);
    assertThat(seen).containsExactly(2, 1);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aMaximumCanBeAddedOrRemovedWithoutChangingSavesOrChecksums(boolean isFixed)
      throws Exception {
    AnyWorld world = world(isFixed);
    Entity hero = fill(world);
    World unbounded = BoundedListTest_UnboundedSchema.newWorld();
    AnyWorld back = world(isFixed);

    Saves.restore(unbounded, Saves.toBytes(world));
    Saves.restore(back, Saves.toBytes(unbounded, SaveOption.json()));

    assertThat(unbounded.get(hero, Unbounded.Bag.class).stacks())
        .map(Stack::size)
        .containsExactly(200, 2);
    assertThat(List.of(unbounded.checksum(), back.checksum())).containsOnly(world.checksum());

    unbounded.set(hero, new Unbounded.Bag(0, List.of(), List.of(1.0, 2.0)));
    assertThatThrownBy(() -> Saves.restore(back, Saves.toBytes(unbounded)))
        .isInstanceOf(SaveException.class)
        .hasMessageContainingAll("weights", "only 1 elements");
    assertThat(back.checksum()).isEqualTo(world.checksum());
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void itsReferencesAreRemapped(boolean isFixed) throws Exception {
    AnyWorld world = world(isFixed);
    Entity hero = fill(world);
    Entity smith = world.entities().get(0);

    List<Entity> copies = Prefab.of(world, List.of(smith, hero)).spawn(world);
    world.update();
    world.replaceReferences(Map.of(smith, hero));

    assertThat(world.get(copies.get(1), Bag.class).stacks())
        .map(Stack::maker)
        .containsExactly(copies.get(0), null);
    assertThat(world.singleton(Party.class).members()).containsExactly(hero, hero);
  }

  @Test
  void bytesWithAWrongSizeOrAStrayElementAreRefused() {
    FixedWorld world = BoundedListTest_GameSchema.newFixedWorld();
    world.setSingleton(new Party(List.of(world.spawn())));
    world.update();
    byte[] bytes = world.toBytes();
    int size = bytes.length - 4 * Integer.BYTES;

    bytes[size] = 4;
    assertRefused(() -> world.copyFrom(bytes), "room for 3 elements, but its size is 4");
    bytes[size] = 0;
    assertRefused(() -> world.copyFrom(bytes), "should be zero");
  }

  @Test
  void itMayHoldStringsAndBeInAnotherCollection() throws Exception {
    World world = BoundedListTest_LooseSchema.newWorld();
    List<Page> pages = List.of(new Page(List.of("dear", "diary")), new Page(List.of()));
    Entity writer = world.spawn(new Diary(pages, List.of(Thread.currentThread())));
    world.update();

    World loaded = Saves.load(BoundedListTest_LooseSchema.INSTANCE, Saves.toBytes(world));

    assertThat(world.get(writer, Diary.class).threads()).containsExactly(Thread.currentThread());
    assertThat(loaded.get(writer, Diary.class)).isEqualTo(new Diary(pages, List.of()));
  }
}
