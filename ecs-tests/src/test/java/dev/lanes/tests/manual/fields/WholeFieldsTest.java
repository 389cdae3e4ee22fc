package dev.lanes.tests.manual.fields;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lanes.ecs.EcsException;
import dev.lanes.ecs.Entity;
import dev.lanes.ecs.Query;
import dev.lanes.ecs.World;
import dev.lanes.ecs.bulk.FloatField;
import dev.lanes.ecs.bulk.IntField;
import dev.lanes.ecs.bulk.Workspace;
import org.junit.jupiter.api.Test;

class WholeFieldsTest {
  private final World world = GameSchema.newWorld();

  private final Query bodies = world.query(Motion.class);
  Workspace workspace = new Workspace();
  FloatField velocity = MotionPool.velocity(bodies).using(workspace);

  void limitSpeed() {
    workspace.reset();
    FloatField speed = velocity.norm();
    velocity.setRowsWhere(speed.greaterThan(5), velocity.copy().multiply(5).divideRows(speed));
  }

  @Test
  void bodiesFallAndLeaveAtTheFloor() {
    Entity high = world.spawn(new Position(0, 0), new Motion(new float[] {99, 0}));
    Entity low = world.spawn(new Position(0, -45), new Motion(new float[] {0, 0}));
    world.update();
    float dt = 1;
    Query bodies = world.query(Position.class, Motion.class);
    FloatField position = FloatField.stack(PositionPool.x(bodies), PositionPool.y(bodies));
    FloatField velocity = MotionPool.velocity(bodies);

    velocity.add(0, -9.8f * dt);
    position.addScaled(velocity, dt).clamp(-50, 50);
    position.at(1).atMost(-50).forEach(world::despawn);

    assertThat(world.get(high, Position.class)).isEqualTo(new Position(50, -9.8f));
    assertThat(world.entities()).containsExactly(high).doesNotContain(low);
  }

  @Test
  void onlyFastRowsAreSlowed() {
    world.spawn(new Motion(new float[] {6, 8}));
    world.spawn(new Motion(new float[] {1, 0}));
    world.spawn(new Motion(new float[] {0, 0}));
    world.update();
    limitSpeed();
    limitSpeed();

    assertThat(velocity.toArray()).containsExactly(3, 4, 1, 0, 0, 0);
  }

  @Test
  void aNarrowFieldSaturatesThroughACopy() {
    world.spawn(new Health(10));
    world.spawn(new Health(200));
    world.update();
    IntField health = HealthPool.points(world.query(Health.class));
    int damage = 30;
    assertThatThrownBy(() -> health.subtract(damage)).isInstanceOf(EcsException.class);
    health.set(health.copy().subtract(damage).clamp(0, 255));

    assertThat(health.toArray()).containsExactly(0, 170);
  }
}
