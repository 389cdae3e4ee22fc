package dev.lanes.tests.game;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lanes.ecs.Entity;
import dev.lanes.ecs.World;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Graphs that are deep enough for an acyclic relation to keep an order of its nodes. */
class DeepGraphTest {
  private final World world = Space.world();
  private final Map<Entity, Set<Entity>> targets = new HashMap<>();

  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3, 4})
  void refusesJustTheEdgesThatCloseACycle(long seed) {
    Random random = new Random(seed);
    List<Entity> nodes = new ArrayList<>(Space.fleet(world, 400));
    int refused = 0;
    for (int step = 0; step < 12_000; step++) {
      int at = random.nextInt(nodes.size());
      Entity source = nodes.get(at);
      int reach = random.nextInt(20) == 0 ? random.nextInt(400) : 1 + random.nextInt(4);
      Entity target = nodes.get((at + reach) % nodes.size());
      int dice = random.nextInt(1_000);
      if (dice < 15) {
        world.despawn(source);
        targets.remove(source);
        targets.values().forEach(each -> each.remove(source));
        nodes.set(at, world.spawn());
      } else if (dice < 30) {
        world.update();
      } else if (dice == 30) {
        world.update();
        world.restore(world.snapshot());
      } else if (dice < 35) {
        world.update();
        Entity copy = world.spawnCopy(source);
        targets.put(copy, new HashSet<>(targetsOf(source)));
        assertThat(targetsOf(source))
            .noneMatch(each -> world.tryRelate(each, new Space.After(), copy));
      } else if (dice < 250) {
        assertThat(world.tryUnrelate(source, Space.After.class, target))
            .isEqualTo(targetsOf(source).remove(target));
      } else if (leads(target, source)) {
        assertThat(world.tryRelate(source, new Space.After(), target)).isFalse();
        refused++;
      } else {
        assertThat(world.tryRelate(source, new Space.After(), target))
            .isEqualTo(targetsOf(source).add(target));
      }
    }
    assertThat(refused).isGreaterThan(50);
  }

  private Set<Entity> targetsOf(Entity source) {
    return targets.computeIfAbsent(source, key -> new HashSet<>());
  }

  private boolean leads(Entity from, Entity to) {
    Set<Entity> reached = new HashSet<>(Set.of(from));
    Deque<Entity> open = new ArrayDeque<>(reached);
    while (!open.isEmpty()) {
      targetsOf(open.pop()).stream().filter(reached::add).forEach(open::push);
    }
    return reached.contains(to);
  }
}
