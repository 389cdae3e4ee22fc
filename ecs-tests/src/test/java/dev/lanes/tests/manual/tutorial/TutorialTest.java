package dev.lanes.tests.manual.tutorial;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lanes.ecs.Query;
import dev.lanes.ecs.Snapshot;
import dev.lanes.ecs.SpatialIndex;
import dev.lanes.ecs.World;
import dev.lanes.ecs.save.Prefab;
import dev.lanes.ecs.save.Saves;
import dev.lanes.ecs.schedule.Group;
import dev.lanes.ecs.schedule.Job;
import dev.lanes.ecs.schedule.Schedule;
import java.io.IOException;
import org.junit.jupiter.api.Test;

class TutorialTest {
  @Test
  void theTurretWinsAndTheGameRewinds() throws IOException {
    World world = GameSchema.newWorld();
    Prefab walker = Prefab.of(GameSchema.INSTANCE, new Position(0, 0), new Enemy(30));
    for (int i = 0; i < 100; i++) {
      walker.spawn(
          world, new Position((50 + i) * (float) Math.cos(i), (50 + i) * (float) Math.sin(i)));
    }
    world.update();

    Query enemies = world.query(Position.class, Enemy.class);
    SpatialIndex index = SpatialIndex.of(10, PositionPool.x(enemies), PositionPool.y(enemies));
    world.setResource(SpatialIndex.class, index);

    ScoreAccess score = ScoreAccess.of(world);
    Group play = new Schedule(world).fixed("play", 60).when(() -> !score.paused());
    play.add(RulesSystems.approachJob(), Job.of("index", (any, dt) -> index.refresh()));
    play.add(RulesSystems.blastJob(), RulesSystems.hurtJob(), RulesSystems.dieJob());

    Snapshot start = world.snapshot();
    while (enemies.size() > 0) {
      play.tick();
    }
    byte[] won = Saves.toBytes(world); // 100 kills
    world.restore(start); // none, and every enemy is back

    assertThat(Saves.load(GameSchema.INSTANCE, won).singleton(Score.class).kills()).isEqualTo(100);
    assertThat(score.kills()).isZero();
    assertThat(enemies.size()).isEqualTo(100);
  }
}
