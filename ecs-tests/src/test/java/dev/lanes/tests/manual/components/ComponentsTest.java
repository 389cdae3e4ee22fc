package dev.lanes.tests.manual.components;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lanes.ecs.EcsException;
import dev.lanes.ecs.Entity;
import dev.lanes.ecs.World;
import dev.lanes.ecs.save.Saves;
import java.io.IOException;
import org.junit.jupiter.api.Test;

class ComponentsTest {
  private final World world = GameSchema.newWorld();

  @Test
  void fieldsHaveTheirDefaultsAndAccessors() {
    Entity entity = world.spawnDefaults(Body.class);
    world.update();
    BodyAccess body = BodyAccess.of(world);
    body.setPose(entity, 1, 2, 7);
    body.setPositionX(entity, 3);
    body.pose(entity)[1][2] = 8;

    assertThat(body.health(entity)).isEqualTo(100);
    assertThat(body.pose(entity, 1, 2)).isEqualTo(7);
    assertThat(body.position(entity)).isEqualTo(new Vec2(3, 0));
    assertThat(body.inventory(entity)).hasSize(64);
    assertThat(body.target(entity)).isNull();
    assertThat(body.targetBits(entity)).isZero();
    assertThatThrownBy(() -> body.setHealth(entity, 40_000)).isInstanceOf(EcsException.class);
    assertThat(body.health(entity)).isEqualTo(100);
  }

  @Test
  void anUnserializableFieldLoadsAsItsDefault() throws IOException {
    Entity entity = world.spawnDefaults(Body.class);
    world.update();
    BodyAccess.of(world).setSpeed(entity, 5);
    World loaded = Saves.load(GameSchema.INSTANCE, Saves.toBytes(world));
    assertThat(loaded.get(entity, Body.class).speed()).isZero();
  }
}
