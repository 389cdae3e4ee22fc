package dev.lanes.tests.manual.events;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lanes.ecs.Entity;
import dev.lanes.ecs.Snapshot;
import dev.lanes.ecs.World;
import dev.lanes.ecs.schedule.Group;
import dev.lanes.ecs.schedule.Schedule;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class EventsTest {
  @ParameterizedTest
  @ValueSource(ints = {0, 1, 2})
  void aReplayHurtsAgainButIsSilent(int hits) {
    World world = GameSchema.newWorld();
    List<Integer> heard = new ArrayList<>();
    world.setResource(Speaker.class, heard::add);
    Entity hero = world.spawn(new Health(100));
    for (int hit = 0; hit < hits; hit++) {
      world.merge(hero, new Poison(2), (had, more) -> new Poison(had.stacks() + more.stacks()));
    }
    world.update();
    Group play =
        new Schedule(world)
            .fixed("play", 60)
            .add(RulesSystems.stingJob(), RulesSystems.hurtJob(), RulesSystems.thudJob());
    Snapshot start = world.snapshot();
    play.tick();
    world.restore(start);
    play.tick();
    assertThat(world.get(hero, Health.class).hp()).isEqualTo(100 - 2 * hits);
    assertThat(heard).isEqualTo(hits == 0 ? List.of() : List.of(2 * hits));
  }
}
