package dev.lanes.tests.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lanes.ecs.EcsException;
import dev.lanes.ecs.Entity;
import dev.lanes.ecs.Snapshot;
import dev.lanes.ecs.World;
import dev.lanes.ecs.annotations.Component;
import dev.lanes.ecs.annotations.DType;
import dev.lanes.ecs.annotations.Event;
import dev.lanes.ecs.annotations.Field;
import dev.lanes.ecs.annotations.ForEach;
import dev.lanes.ecs.annotations.Relation;
import dev.lanes.ecs.annotations.Schema;
import dev.lanes.ecs.save.Prefab;
import dev.lanes.ecs.save.SaveException;
import dev.lanes.ecs.save.SaveOption;
import dev.lanes.ecs.save.Saves;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CollectionTest {
  @Schema(
      components = {Bag.class, Ledger.class, Pouch.class, Party.class, Mark.class},
      relations = Owes.class,
      events = Found.class)
  interface Game {}

  enum Skill {
    SWIM,
    CLIMB,
    HIDE
  }

  record Stack(
      String item,
      @Field(formerly = "amount", defaultValue = "1", dtype = DType.UINT8) int count,
      Entity maker) {}

  record Route(@Field(shape = 2) float[] start, List<Integer> steps) {}

  @Component(tracked = true)
  record Bag(List<Stack> stacks, int gold) {}

  @Component
  record Ledger(
      Map<String, Integer> debts,
      Set<Skill> skills,
      Map<Entity, Route> routes,
      List<List<Double>> grid) {}

  @Component(sparse = true)
  record Pouch(List<Integer> coins) {}

  @Component(singleton = true)
  record Party(Set<Entity> members) {}

  @Component
  record Mark() {}

  @Relation
  record Owes(List<String> favours) {}

  @Event
  record Found(List<Stack> loot) {}

  @ForEach(parallel = true)
  static void spend(CollectionTest_BagRef bag) {
    if (bag.gold() > 0 && bag.stacksSize() > 0) {
      bag.setStacksCount(0, bag.stacksCount(0) + bag.gold());
    }
    bag.setGold(0);
  }

  @ForEach(changed = Bag.class)
  static void weigh(CollectionTest_BagView bag, List<Integer> sizes) {
    sizes.add(bag.stacksSize());
  }

  private final World world = CollectionTest_GameSchema.newWorld();
  private final CollectionTest_BagAccess bags = CollectionTest_BagAccess.of(world);

  private static Stack stack(int count) {
    return new Stack("rope", count, null);
  }

  @Test
  void editsAgreeWithJavasCollectionsThroughMovesAndRollbacks() {
    Random random = new Random(15);
    CollectionTest_PouchAccess pouches = CollectionTest_PouchAccess.of(world);
    CollectionTest_LedgerAccess ledgers = CollectionTest_LedgerAccess.of(world);
    Map<Entity, List<Integer>> lists = new HashMap<>();
    Map<Entity, Map<String, Integer>> maps = new HashMap<>();
    Snapshot snapshot = world.snapshot();
    Map<Entity, List<Integer>> savedLists = new HashMap<>();
    Map<Entity, Map<String, Integer>> savedMaps = new HashMap<>();
    for (int step = 0; step < 10_000; step++) {
      int n = random.nextInt(9);
      if (world.size() < 5) {
        Entity born =
            world.spawn(
                new Bag(List.of(stack(n)), 0),
                new Pouch(List.of(n)),
                new Ledger(Map.of(), Set.of(), Map.of(), List.of()));
        lists.put(born, new ArrayList<>(List.of(n)));
        maps.put(born, new TreeMap<>());
        world.update();
      }
      Entity entity = world.entities().get(random.nextInt(world.size()));
      List<Integer> list = lists.get(entity);
      int at = random.nextInt(list.size() + 1);
      switch (random.nextInt(10)) {
        case 0, 1 -> {
          bags.insertStacks(entity, at, stack(n));
          pouches.insertCoins(entity, at, n);
          list.add(at, n);
        }
        case 2 -> {
          if (at < list.size()) {
            bags.removeStacksAt(entity, at);
            pouches.removeCoinsAt(entity, at);
            list.remove(at);
          }
        }
        case 3 ->
            assertThat(ledgers.putDebts(entity, "k" + n, step))
                .isEqualTo(maps.get(entity).put("k" + n, step) == null);
        case 4 ->
            assertThat(ledgers.removeDebts(entity, "k" + n))
                .isEqualTo(maps.get(entity).remove("k" + n) != null);
        case 5, 6 ->
            assertThat(world.tryAdd(entity, new Mark()) || world.tryRemove(entity, Mark.class))
                .isTrue();
        case 7 -> world.despawn(entity);
        case 8 -> {
          world.capture(snapshot);
          lists.forEach((key, value) -> savedLists.put(key, new ArrayList<>(value)));
          maps.forEach((key, value) -> savedMaps.put(key, new TreeMap<>(value)));
        }
        default -> {
          world.restore(snapshot);
          savedLists.forEach((key, value) -> lists.put(key, new ArrayList<>(value)));
          savedMaps.forEach((key, value) -> maps.put(key, new TreeMap<>(value)));
        }
      }
      world.update();
      for (Entity each : world.entities()) {
        assertThat(bags.stacks(each))
            .map(Stack::count)
            .isEqualTo(lists.get(each))
            .isEqualTo(pouches.coins(each));
        assertThat(List.copyOf(ledgers.debts(each).entrySet()))
            .isEqualTo(List.copyOf(maps.get(each).entrySet()));
      }
    }
  }

  private static World filled() {
    World world = CollectionTest_GameSchema.newWorld();
    Entity smith = world.spawn();
    Entity hero =
        world.spawn(
            new Bag(List.of(new Stack("sword", 200, smith), new Stack(null, 0, null)), 3),
            new Pouch(List.of(5, 5)));
    world.add(
        hero,
        new Ledger(
            Map.of("b", 2, "a", 1),
            Set.of(Skill.HIDE, Skill.SWIM),
            Map.of(
                smith,
                new Route(new float[] {0.1f, Float.NaN}, List.of(7)),
                hero,
                new Route(new float[2], List.of())),
            List.of(List.of(0.5), List.of())));
    world.relate(hero, new Owes(List.of("a horse")), smith);
    world.setSingleton(new Party(Set.of(hero, smith)));
    world.send(new Found(List.of(new Stack("gem", 2, smith))));
    world.update();
    return world;
  }

  private static void assertFilled(World world, Entity smith, Entity hero) {
    assertThat(world.get(hero, Bag.class))
        .isEqualTo(new Bag(List.of(new Stack("sword", 200, smith), new Stack(null, 0, null)), 3));
    Ledger ledger = world.get(hero, Ledger.class);
    assertThat(ledger.debts()).containsExactly(Map.entry("a", 1), Map.entry("b", 2));
    assertThat(ledger.skills()).containsExactly(Skill.SWIM, Skill.HIDE);
    assertThat(ledger.routes().get(smith).start()).containsExactly(0.1f, Float.NaN);
    assertThat(ledger.routes().get(smith).steps()).containsExactly(7);
    assertThat(ledger.grid()).isEqualTo(List.of(List.of(0.5), List.of()));
    assertThat(world.links(Owes.class).get(hero, smith).favours()).containsExactly("a horse");
    assertThat(world.singleton(Party.class).members())
        .containsExactly(
            Stream.of(smith, hero)
                .sorted(Comparator.comparingInt(Entity::index))
                .toArray(Entity[]::new));
    assertThat(world.unread(Found.class))
        .containsExactly(new Found(List.of(new Stack("gem", 2, smith))));
  }

  @Test
  void theyAreSavedHashedAndRemapped() throws IOException {
    for (SaveOption format : List.of(SaveOption.json(), SaveOption.binary())) {
      byte[] save = Saves.toBytes(filled(), format);
      World loaded = Saves.load(CollectionTest_GameSchema.INSTANCE, save);
      assertThat(loaded.checksum()).isEqualTo(filled().checksum());
      CollectionTest_BagAccess.of(loaded).setStacksCount(Entity.of(1, 1), 1, 9);
      assertThat(loaded.diff(filled()).orElseThrow().toString()).contains("Bag.stacks");

      // The freed slots are issued in reverse, which changes the order of a set of entities.
      World other = CollectionTest_GameSchema.newWorld();
      List.of(other.spawn(), other.spawn()).forEach(other::despawn);
      other.update();
      List<Entity> copy = Saves.loadInto(other, save);
      other.update();
      assertFilled(other, copy.get(0), copy.get(1));
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"collections2.json", "collections2.sav"})
  void aCommittedFileOpens(String name) throws IOException {
    assertFilled(
        Saves.load(CollectionTest_GameSchema.INSTANCE, getClass().getResourceAsStream(name)),
        Entity.of(0, 1),
        Entity.of(1, 1));
  }

  @Test
  void theyAreValues() {
    List<Stack> stacks = new ArrayList<>(List.of(stack(1)));
    Entity hero = world.spawn(new Bag(stacks, 0));
    Prefab prefab = Prefab.of(world.schema(), new Bag(stacks, 0));
    stacks.clear();
    world.update();
    List<Entity> copies =
        List.of(world.spawnCopy(hero), prefab.spawn(world).get(0), prefab.spawn(world).get(0));
    world.update();
    copies.forEach(copy -> bags.addStacks(copy, stack(2)));
    assertThat(bags.stacks(hero)).containsExactly(stack(1)).isUnmodifiable();
    assertThat(copies)
        .allSatisfy(copy -> assertThat(bags.stacks(copy)).containsExactly(stack(1), stack(2)));
  }

  @Test
  void referencesAreReplacedAndASetStaysInOrder() {
    World filled = filled();
    Entity heir = filled.spawn();
    filled.update();
    filled.replaceReferences(Map.of(Entity.of(0, 1), heir));
    CollectionTest_PartyAccess party = CollectionTest_PartyAccess.of(filled);
    assertThat(party.members()).containsExactly(Entity.of(1, 1), heir);
    assertThat(party.indexOfMembers(heir.bits())).isEqualTo(1);
    assertThat(CollectionTest_BagAccess.of(filled).stacksMaker(Entity.of(1, 1), 0)).isEqualTo(heir);
  }

  @Test
  void anEditIsAChangeAndWorksInAParallelSystem() {
    IntStream.range(0, 1000).forEach(i -> world.spawn(new Bag(List.of(stack(1)), i % 2)));
    world.update();
    world.setThreads(4);
    CollectionTestSystems.spend(world);
    assertThat(world.entities().stream().mapToInt(each -> bags.stacksCount(each, 0)).sum())
        .isEqualTo(1500);

    CollectionTestSystems.weigh(world, new ArrayList<>());
    bags.addStacks(Entity.of(5, 1), stack(1));
    bags.clearStacks(Entity.of(6, 1));
    List<Integer> sizes = new ArrayList<>();
    CollectionTestSystems.weigh(world, sizes);
    assertThat(sizes).containsExactly(2, 0);
  }

  @Test
  void aRefusedWriteChangesNothing() {
    Bag bag = new Bag(List.of(stack(1)), 1);
    Entity hero = world.spawn(bag);
    world.update();
    assertThatThrownBy(() -> world.set(hero, new Bag(List.of(stack(2), stack(256)), 2)))
        .hasMessageContainingAll("Bag.stacks", "256");
    assertThatThrownBy(() -> world.set(hero, new Bag(null, 2))).hasMessageContaining("Bag.stacks");
    assertThatThrownBy(() -> bags.addStacks(hero, null)).isInstanceOf(EcsException.class);
    assertThatThrownBy(() -> bags.stacksCount(hero, 1)).hasMessageContaining("Bag.stacks");
    assertThatThrownBy(() -> bags.insertStacks(hero, 2, stack(1)))
        .hasMessageContaining("Bag.stacks");
    assertThatThrownBy(() -> world.add(hero, new Pouch(Arrays.asList(1, null))))
        .hasMessageContaining("Pouch.coins");
    assertThat(world.get(hero, Bag.class)).isEqualTo(bag);
  }

  private static World typed(String components) throws IOException {
    return Saves.load(
        CollectionTest_GameSchema.INSTANCE,
        ("{\"entities\": [{\"components\": {" + components + "}}]}")
            .getBytes(StandardCharsets.UTF_8));
  }

  @Test
  void aTypedFileMayUseFormerNamesAndDefaultsButLosesNothing() throws IOException {
    World loaded =
        typed(
            "\"Bag\": {\"stacks\": [{\"item\": \"rope\", \"amount\": 4}, {\"item\": \"rope\"}]}, \"Pouch\": {}");
    assertThat(loaded.get(Entity.of(0, 1), Bag.class).stacks()).containsExactly(stack(4), stack(1));
    assertThat(loaded.get(Entity.of(0, 1), Pouch.class).coins()).isEmpty();

    assertThatThrownBy(() -> typed("\"Bag\": {\"stacks\": [{}, {\"cont\": 4}]}"))
        .isInstanceOf(SaveException.class)
        .hasMessageContainingAll("stacks", "element 1", "no field \"cont\"");
    assertThatThrownBy(() -> typed("\"Bag\": {\"stacks\": [{\"count\": 300}]}"))
        .hasMessageContainingAll("stacks", "300");
    assertThatThrownBy(
            () ->
                typed(
                    "\"Ledger\": {\"debts\": [{\"key\": \"a\", \"value\": 1}, {\"key\": \"a\", \"value\": 2}]}"))
        .hasMessageContaining("same key");
  }
}
