package dev.lanes.tests.manual.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lanes.ecs.Entity;
import dev.lanes.ecs.World;
import dev.lanes.tests.manual.library.Health;
import org.junit.jupiter.api.Test;

class LibraryTest {
  private final World world = GameSchema.newWorld();

  @Test
  void aSchemaListsComponentsOfAnotherPackage() {
    Entity victim = world.spawn(new Health(10), new Poison(3));
    world.update();
    AilmentsSystems.hurt(world);
    assertThat(world.get(victim, Health.class)).isEqualTo(new Health(7));
  }

  @Test
  void aComponentOfAnotherPackageHasItsDefaults() {
    Entity victim = world.spawnDefaults(Health.class, Poison.class);
    AilmentsSystems.hurt(world); // on no rows yet
    world.update();

    AilmentsSystems.hurt(world);

    assertThat(world.get(victim, Health.class)).isEqualTo(new Health(0));
  }
}
