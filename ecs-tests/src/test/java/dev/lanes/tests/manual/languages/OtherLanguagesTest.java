package dev.lanes.tests.manual.languages;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lanes.ecs.Entity;
import dev.lanes.ecs.fixed.FixedWorld;
import java.util.List;
import org.junit.jupiter.api.Test;

class OtherLanguagesTest {
  @Test
  void theProcessorWritesThreeFilesBesideTheSchema() {
    for (String name : List.of("game.ts", "game.rs", "game.schema.json")) {
      assertThat(Game.class.getResource(name)).as(name).isNotNull();
    }
  }

  @Test
  void javaTakesBackTheBytesOfAnEmptyWorld() {
    FixedWorld world = GameSchema.newFixedWorld();
    byte[] bytes = world.toBytes();
    world.spawnDefaults(Position.class);
    world.update();

    world.copyFrom(bytes);

    assertThat(world.entities()).isEmpty();
  }

  @Test
  void javaTakesBackDefaultsAndFreedSlots() {
    FixedWorld world = GameSchema.newFixedWorld();
    Entity dead = world.spawn(new Position(1, 2));
    Entity blank = world.spawnDefaults(Position.class);
    world.update();
    world.despawn(dead);
    world.update();
    FixedWorld peer = GameSchema.newFixedWorld();

    peer.copyFrom(world.toBytes());

    assertThat(peer.entities()).containsExactly(blank);
    assertThat(peer.get(blank, Position.class)).isEqualTo(new Position(0, 0));
  }
}
