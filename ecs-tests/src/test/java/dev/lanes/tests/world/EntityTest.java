package dev.lanes.tests.world;

import static dev.lanes.tests.world.Refusal.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lanes.ecs.Entity;
import org.junit.jupiter.api.Test;

class EntityTest {
  @Test
  void bitsHoldTheGenerationAboveTheIndex() {
    Entity entity = Entity.of(7, 2);
    assertThat(entity.bits()).isEqualTo(0x2_0000_0007L);
    assertThat(Entity.of(entity.bits()))
        .isEqualTo(entity)
        .hasSameHashCodeAs(entity)
        .hasToString("Entity[7v2]");
    assertThat(entity)
        .isNotEqualTo(Entity.of(7, 3))
        .isLessThan(Entity.of(7, 3))
        .isLessThan(Entity.of(8, 1));
  }

  @Test
  void zeroIsNull() {
    assertThat(Entity.of(0L)).isNull();
    assertThat(Entity.bitsOf(null)).isZero();
    assertRefused(() -> Entity.of(0, 0), "generations at 1");
    assertThat(GameSchema.newWorld().spawn()).isEqualTo(Entity.of(0, 1));
  }
}
