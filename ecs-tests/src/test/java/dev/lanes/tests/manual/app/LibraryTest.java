package dev.lanes.tests.manual.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lanes.ecs.Entity;
import dev.lanes.ecs.World;
import dev.lanes.ecs.annotations.Component;
import dev.lanes.ecs.annotations.ForEach;
import dev.lanes.ecs.annotations.Schema;
import dev.lanes.tests.manual.library.Health;
import dev.lanes.tests.manual.library.HealthRef;
import org.junit.jupiter.api.Test;

@Component
record Poison(int damage) {}

@Schema(components = {Health.class, Poison.class})
interface Game {}

final class Ailments {
  @ForEach
  static void hurt(HealthRef health, PoisonView poison) {
    health.setPoints(health.points() - poison.damage());
  }
}

class LibraryTest {
  private final World world = GameSchema.newWorld();

  @Test
  void aSchemaListsComponentsOfAnotherPackage() {
    Entity victim = world.spawn(new Health(10), new Poison(3));
    world.update();
    AilmentsSystems.hurt(world);
    assertThat(world.get(victim, Health.class)).isEqualTo(new Health(7));
  }
}
