package dev.lanes.tests.fixed;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lanes.ecs.AnyWorld;
import dev.lanes.ecs.Entity;
import dev.lanes.ecs.fixed.FixedWorld;
import dev.lanes.ecs.save.SaveException;
import dev.lanes.tests.world.Rollbacks;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class RollbackTest {

  @Property(seed = "2030", tries = 120)
  void randomRollbacksWithReplayMatchAStraightRun(@ForAll long seed, @ForAll boolean isFixed)
      throws SaveException {
    AnyWorld straight = isFixed ? ArenaSchema.newFixedWorld() : ArenaSchema.newWorld();
    AnyWorld rolled = straight.snapshot().toWorld();

    Rollbacks.compare(straight, rolled, seed, RollbackTest::tick);

    if (straight instanceof FixedWorld fixed) {
      assertThat(((FixedWorld) rolled).toBytes()).isEqualTo(fixed.toBytes());
    }
  }

  /** Picks entities by their place in a query, so that another row order would show. */
  private static void tick(AnyWorld world, Random input) {
    List<Record> parts =
        List.of(
            new Arena.Position(input.nextInt(9), 1),
            new Arena.Velocity(1, 2),
            Arena.hull(input.nextInt(90)),
            new Arena.Asleep(),
            Arena.wide(null));
    for (int i = input.nextInt(5); i > 0; i--) {
      world.spawn(parts.stream().filter(part -> input.nextBoolean()).toArray(Record[]::new));
    }
    for (Entity entity : world.query().entities()) {
      Record part = parts.get(input.nextInt(parts.size()));
      switch (input.nextInt(20)) {
        case 0 -> world.despawn(entity);
        case 1, 2 -> world.tryAdd(entity, part);
        case 3, 4 -> world.tryRemove(entity, part.getClass());
        default -> {}
      }
    }
    TacticsSystems.move(world, 0.5f);
    if (input.nextBoolean()) {
      TacticsSystems.countHits(world);
    }
    if (input.nextInt(4) == 0) {
      TacticsSystems.decay(world);
    }
  }
}
