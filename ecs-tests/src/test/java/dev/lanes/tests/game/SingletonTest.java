package dev.lanes.tests.game;

import static dev.lanes.tests.world.Refusal.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lanes.ecs.Entity;
import dev.lanes.ecs.World;
import dev.lanes.ecs.annotations.ForEach;
import dev.lanes.ecs.annotations.Res;
import dev.lanes.ecs.save.SaveException;
import dev.lanes.ecs.save.Saves;
import dev.lanes.tests.game.Space.Hull;
import dev.lanes.tests.game.Space.Score;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class SingletonTest {
  private final World world = Space.world();

  @ForEach
  static void count(
      Space_HullView hull, Space_ScoreRef score, Score before, @Res List<Integer> log) {
    score.setPoints(score.points() + hull.hp());
    log.add(before.points());
  }

  @Test
  void itStartsWithItsDefaultsAndEveryWayInSeesEveryWrite() {
    Space.fleet(world, 4);
    world.setResource(List.class, new ArrayList<>());
    assertThat(world.singleton(Score.class)).isEqualTo(new Score(1, null));

    world.setSingleton(new Score(10, null));
    SingletonTestSystems.count(world);
    Space_ScoreAccess.of(world).setPoints(Space_ScoreAccess.of(world).points() * 2);

    assertThat(world.singleton(Score.class).points()).isEqualTo(32);
    assertThat((Object) world.resource(List.class)).isEqualTo(List.of(10, 10, 11, 13));
  }

  @Test
  void noEntityHasOne() throws SaveException {
    Entity entity = Space.fleet(world, 1).get(0);
    byte[] before = Saves.toBytes(world);
    String problem = "Score is a singleton";

    assertRefused(() -> world.spawn(new Hull(1), new Score(1, null)), problem, "setSingleton");
    assertRefused(() -> world.add(entity, new Score(1, null)), problem);
    assertRefused(() -> world.get(entity, Score.class), problem);
    assertRefused(() -> world.query(Score.class), problem);
    assertRefused(() -> world.setSingleton(new Hull(1)), "Hull is a component, not a singleton");

    assertThat(Saves.toBytes(world)).isEqualTo(before);
  }
}
