package dev.lanes.tests.manual.components;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lanes.ecs.EcsException;
import dev.lanes.ecs.Entity;
import dev.lanes.ecs.World;
import dev.lanes.ecs.save.Saves;
import java.io.IOException;
import java.util.List;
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

  @Test
  void aDefaultBodyCanBeReadWrittenBackAndSaved() throws IOException {
    Entity entity = world.spawnDefaults(Body.class);
    world.update();
    Body body = world.get(entity, Body.class);

    world.set(entity, body);
    World loaded = Saves.load(GameSchema.INSTANCE, Saves.toBytes(world));

    assertThat(body.position()).isEqualTo(new Vec2(0, 0));
    assertThat(loaded.get(entity, Body.class)).usingRecursiveComparison().isEqualTo(body);
  }

  @Test
  void aNullOrRaggedPartRefusesTheWholeWrite() {
    Entity entity = world.spawnDefaults(Body.class);
    world.update();
    long before = world.checksum();
    Vec2 at = new Vec2(1, 1);
    float[][] pose = {{1, 1, 1}, {1, 1, 1}};

    for (Body body :
        List.of(
            new Body(null, pose, 1, new int[64], 1, entity),
            new Body(at, new float[][] {{1, 1, 1}, null}, 1, new int[64], 1, entity),
            new Body(at, new float[][] {{1, 1, 1}, {1}}, 1, new int[64], 1, entity),
            new Body(at, pose, 1, null, 1, entity))) {
      assertThatThrownBy(() -> world.set(entity, body)).isInstanceOf(EcsException.class);
      assertThatThrownBy(() -> world.spawn(body)).isInstanceOf(EcsException.class);
    }

    assertThat(world.checksum()).isEqualTo(before);
  }

  @Test
  void aDeadTargetIsKeptAndHasNothingToRead() throws IOException {
    Entity entity = world.spawnDefaults(Body.class);
    Entity gone = world.spawnDefaults(Body.class);
    world.update();
    BodyAccess.of(world).setTarget(entity, gone);
    world.despawn(gone);
    world.update();

    BodyAccess body = BodyAccess.of(Saves.load(GameSchema.INSTANCE, Saves.toBytes(world)));

    assertThat(body.target(entity)).isEqualTo(gone);
    assertThat(body.has(gone)).isFalse();
    assertThatThrownBy(() -> body.health(gone)).isInstanceOf(EcsException.class);
  }
}
