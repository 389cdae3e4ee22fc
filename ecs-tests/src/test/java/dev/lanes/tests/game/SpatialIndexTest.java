package dev.lanes.tests.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lanes.ecs.AnyWorld;
import dev.lanes.ecs.Entity;
import dev.lanes.ecs.Neighbours;
import dev.lanes.ecs.Query;
import dev.lanes.ecs.Snapshot;
import dev.lanes.ecs.SpatialIndex;
import dev.lanes.ecs.World;
import dev.lanes.ecs.annotations.ForEach;
import dev.lanes.tests.game.Village.OnBoth;
import dev.lanes.tests.game.Village.Spot;
import dev.lanes.tests.game.Village.Tired;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SpatialIndexTest {
  private static final float[] AWKWARD = {
    Float.NaN, Float.POSITIVE_INFINITY, Float.MAX_VALUE, -Float.MAX_VALUE, 1e9f, -0f
  };

  @ForEach(parallel = true)
  static void countNear(Village_SpotView spot, Village_HpRef hp, SpatialIndex index) {
    hp.setPoints(bits(index.within(spot.x(), spot.y(), 2)).size());
  }

  private static List<Long> bits(Neighbours found) {
    List<Long> bits = new ArrayList<>();
    while (found.next()) {
      bits.add(found.entityBits());
    }
    return bits;
  }

  private static SpatialIndex flat(AnyWorld world, double cellSize) {
    Query query = world.query(Spot.class);
    Village_SpotAccess spots = Village_SpotAccess.of(world);
    return world instanceof World
        ? SpatialIndex.of(cellSize, Village_SpotPool.x(query), Village_SpotPool.y(query))
        : SpatialIndex.of(cellSize, query, spots::x, spots::y);
  }

  private static float coordinate(Random random, int spread) {
    return random.nextInt(40) == 0
        ? AWKWARD[random.nextInt(AWKWARD.length)]
        : random.nextInt(spread) / 2f - spread / 4f;
  }

  private static double squared(Spot one, Spot other) {
    return Math.pow((double) one.x() - other.x(), 2)
        + Math.pow((double) one.y() - other.y(), 2)
        + Math.pow((double) one.z() - other.z(), 2);
  }

  @OnBoth
  void everySearchAgreesWithAScan(AnyWorld world) {
    Random random = new Random(15);
    Village_SpotAccess access = Village_SpotAccess.of(world);
    for (int round = 0; round < 300; round++) {
      boolean isDeep = round % 2 == 0;
      int spread = 1 + random.nextInt(round % 3 == 0 ? 2000 : 30);
      Supplier<Spot> spot =
          () ->
              new Spot(
                  coordinate(random, spread),
                  coordinate(random, spread),
                  isDeep ? coordinate(random, spread) : 0);
      world.clear();
      Map<Long, Spot> spots = new TreeMap<>(Comparator.comparingInt(Long::intValue));
      for (int i = random.nextInt(50); i > 0; i--) {
        Spot each = spot.get();
        spots.put(world.spawn(each).bits(), each);
      }
      world.update();
      spots.values().removeIf(each -> !Double.isFinite(squared(each, each)));
      double cell = 0.25 * (1 + random.nextInt(20));
      SpatialIndex index =
          isDeep
              ? SpatialIndex.of(cell, world.query(Spot.class), access::x, access::y, access::z)
              : flat(world, cell);
      for (int search = 0; search < 10; search++) {
        double radius = search == 0 ? Double.POSITIVE_INFINITY : random.nextInt(spread) / 2.0;
        checkAround(index, spots, spot.get(), radius, isDeep);
        checkBox(index, spots, spot.get(), spot.get(), isDeep);
      }
      checkPairs(index, spots, random.nextInt(spread) / 4.0);
    }
  }

  private static void checkAround(
      SpatialIndex index, Map<Long, Spot> spots, Spot at, double radius, boolean isDeep) {
    if (Float.isInfinite(at.x()) || Float.isInfinite(at.y()) || Float.isInfinite(at.z())) {
      return;
    }
    List<Long> near =
        spots.keySet().stream()
            .filter(each -> squared(spots.get(each), at) <= radius * radius)
            .toList();
    List<Long> found =
        bits(
            isDeep
                ? index.within(at.x(), at.y(), at.z(), radius)
                : index.within(at.x(), at.y(), radius));
    found.sort(Comparator.comparingInt(Long::intValue));
    assertThat(found).isEqualTo(near);
    List<Long> byDistance =
        near.stream()
            .sorted(Comparator.comparingDouble(each -> squared(spots.get(each), at)))
            .toList();
    long except = 0;
    for (int rank = 0; rank < 2; rank++) {
      except =
          isDeep
              ? index.nearest(at.x(), at.y(), at.z(), radius, except)
              : index.nearest(at.x(), at.y(), radius, except);
      assertThat(except).isEqualTo(rank < byDistance.size() ? byDistance.get(rank) : 0);
    }
  }

  private static void checkBox(
      SpatialIndex index, Map<Long, Spot> spots, Spot low, Spot high, boolean isDeep) {
    Predicate<Spot> isInside =
        at ->
            at.x() >= low.x()
                && at.x() <= high.x()
                && at.y() >= low.y()
                && at.y() <= high.y()
                && at.z() >= low.z()
                && at.z() <= high.z();
    assertThat(
            bits(
                isDeep
                    ? index.inBox(low.x(), low.y(), low.z(), high.x(), high.y(), high.z())
                    : index.inBox(low.x(), low.y(), high.x(), high.y())))
        .containsExactlyInAnyOrderElementsOf(
            spots.keySet().stream().filter(each -> isInside.test(spots.get(each))).toList());
  }

  private static void checkPairs(SpatialIndex index, Map<Long, Spot> spots, double distance) {
    Set<List<Long>> expected = new HashSet<>();
    spots.forEach(
        (one, here) ->
            spots.forEach(
                (other, there) -> {
                  if (one.intValue() < other.intValue()
                      && squared(here, there) <= distance * distance) {
                    expected.add(List.of(one, other));
                  }
                }));
    List<List<Long>> pairs = new ArrayList<>();
    index.forEachPair(distance, (first, second) -> pairs.add(List.of(first, second)));
    assertThat(pairs).hasSize(expected.size());
    assertThat(Set.copyOf(pairs)).isEqualTo(expected);
  }

  @ParameterizedTest
  @ValueSource(ints = {2, 3})
  void aCrowdIsFoundOnceEachAtAnyRadius(int dimensions) {
    World world = Village_BothSchema.newWorld();
    Random random = new Random(15);
    Supplier<Spot> spot =
        () ->
            new Spot(
                random.nextFloat(-9, 9),
                random.nextFloat(-9, 9),
                dimensions == 2 ? 0 : random.nextFloat(-9, 9));
    Map<Long, Spot> spots = new TreeMap<>();
    Stream.generate(spot).limit(2500).forEach(each -> spots.put(world.spawn(each).bits(), each));
    world.update();
    Query all = world.query(Spot.class);
    SpatialIndex index =
        dimensions == 2
            ? flat(world, 0.25)
            : SpatialIndex.of(
                1, Village_SpotPool.x(all), Village_SpotPool.y(all), Village_SpotPool.z(all));
    for (int search = 0; search < 100; search++) {
      checkAround(index, spots, spot.get(), search / 14.0, dimensions == 3);
    }
  }

  @OnBoth
  void theOrderOfRowsDoesNotShow(AnyWorld world) {
    IntStream.range(0, 100).forEach(i -> world.spawn(new Spot(i % 3, i % 5, 0)));
    world.update();
    SpatialIndex index = flat(world, 2);
    List<Long> before = bits(index.within(1, 1, 9));
    world.entities().stream()
        .filter(entity -> entity.index() % 2 == 0)
        .forEach(entity -> world.add(entity, new Tired()));
    world.update();
    assertThat(bits(index.within(1, 1, 9))).hasSize(100).isEqualTo(before);
  }

  @OnBoth
  void itFollowsARestoreAndAllowsASearchWithinASearch(AnyWorld world) {
    Snapshot empty = world.snapshot();
    IntStream.range(0, 3).forEach(i -> world.spawn(new Spot(i, 0, 0)));
    world.update();
    SpatialIndex index = flat(world, 1);
    List<Integer> counts = new ArrayList<>();
    for (Neighbours all = index.within(0, 0, 9); all.next(); ) {
      counts.add(bits(index.within(all.x(), all.y(), 1)).size());
    }
    assertThat(counts).containsExactly(2, 3, 2);
    world.restore(empty);
    assertThat(index.nearest(0, 0, 9, 0)).isZero();
  }

  @OnBoth
  void aParallelSystemNeedsItRefreshed(AnyWorld world) {
    world.setThreads(4);
    IntStream.range(0, 2000).forEach(i -> world.spawn(new Spot(i, 0, 0), new Village.Hp(0)));
    world.update();
    SpatialIndex index = flat(world, 2);
    assertThatThrownBy(() -> SpatialIndexTestSystems.countNear(world, index))
        .hasMessageContaining("Call refresh()");
    index.refresh();
    SpatialIndexTestSystems.countNear(world, index);
    assertThat(world.entities().stream().mapToInt(Village_HpAccess.of(world)::points).sum())
        .isEqualTo(5 * 2000 - 6);
  }

  @OnBoth
  void misuseIsRefused(AnyWorld world) {
    assertThatThrownBy(() -> flat(world, 0)).hasMessageContaining("cells of size 0.0");
    assertThatThrownBy(() -> flat(world, 1).within(0, 0, 0, 1))
        .hasMessageContaining("has 2 coordinates, not 3");
    assertThatThrownBy(() -> flat(world, 1).within(0, 0, Double.NaN))
        .hasMessageContaining("distance of NaN");
    assertThatThrownBy(() -> flat(world, 1).within(0, 0, 1).x()).hasMessageContaining("next()");
  }

  @Village.OnBoth
  void anObserverFindsNeitherTheDeadNorWhoeverHasTheirSlot(AnyWorld world) {
    Village_SpotAccess spots = Village_SpotAccess.of(world);
    SpatialIndex index = SpatialIndex.of(1, world.query(Village.Spot.class), spots::x, spots::y);
    List<Entity> row =
        IntStream.range(0, 3).mapToObj(i -> world.spawn(new Village.Spot(i, 0, 0))).toList();
    world.update();
    List<Object> seen = new ArrayList<>();
    Runnable look =
        () -> seen.add(List.of(index.within(0, 0, 9).size(), Entity.of(index.nearest(0, 0, 9, 0))));
    world
        .observers()
        .onDespawn(
            dying -> {
              look.run();
              world.spawn(new Village.Spot(500, 500, 0));
            });
    world.observers().onSpawn(born -> look.run());
    index.refresh();

    world.despawn(row.get(0));
    world.despawn(row.get(1));
    world.update();

    assertThat(seen)
        .containsExactly(
            List.of(3, row.get(0)),
            List.of(2, row.get(1)),
            List.of(1, row.get(2)),
            List.of(1, row.get(2)));
  }
}
