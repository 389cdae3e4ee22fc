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
    fall(1);

    assertThat(world.get(high, Position.class)).isEqualTo(new Position(50, -9.8f));
    assertThat(world.entities()).containsExactly(high).doesNotContain(low);
  }

  @Test
  void aScalarBroadcastsOverAVector() {
    Entity beyond = world.spawn(new Position(0, 60), new Motion(new float[] {0, 10}));
    world.spawn(new Position(0, 0), new Motion(new float[] {0, 0}));
    world.update();
    Query placed = world.query(Position.class, Motion.class);
    FloatField position = FloatField.stack(PositionPool.x(placed), PositionPool.y(placed));
    FloatField velocity = MotionPool.velocity(placed);

    FloatField speed = velocity.norm(); // shape []
    velocity.divide(speed.maximum(5)).multiply(5); // none is now faster than 5
    velocity.multiplyWhere(position.outside(-50, 50), -1);
    Entity highest = position.at(1).entityOfMax();

    assertThat(velocity.toArray()).containsExactly(0, -5, 0, 0);
    assertThat(highest).isEqualTo(beyond);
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
    assertThatThrownBy(() -> health.subtract(30)).isInstanceOf(EcsException.class);
    hurt(health, 30);

    assertThat(health.toArray()).containsExactly(0, 170);
  }

  @Test
  void anEmptyQueryHasNothingToChange() {
    IntField health = HealthPool.points(world.query(Health.class));

    fall(1);
    limitSpeed();
    hurt(health, 30);

    assertThat(velocity.toArray()).isEmpty();
    assertThat(health.sum()).isZero();
    assertThatThrownBy(health::min).isInstanceOf(EcsException.class);
  }

  @Test
  void defaultsFallAndSaturateAtBothEnds() {
    Entity plain = world.spawnDefaults(Position.class, Motion.class, Health.class);
    world.update();
    IntField health = HealthPool.points(world.query(Health.class));

    limitSpeed();
    fall(1);
    assertThat(world.get(plain, Position.class)).isEqualTo(new Position(0, -9.8f));

    hurt(health, 30);
    assertThat(health.toArray()).containsExactly(0);
    hurt(health, -1000);
    assertThat(health.toArray()).containsExactly(255);
  }

  @Test
  void aBodyMayReachTheFloorTwiceBeforeAnUpdateAndANanNever() {
    world.spawn(new Position(0, -50), new Motion(new float[2]));
    Entity lost = world.spawn(new Position(0, Float.NaN), new Motion(new float[2]));
    world.update();

    fall(1);
    fall(1);

    assertThat(world.entities()).containsExactly(lost);
  }

  @Test
  void aSpeedWhoseSquareOverflowsStopsAndANanStays() {
    world.spawn(new Motion(new float[] {2e19f, 0}));
    world.spawn(new Motion(new float[] {Float.NaN, 9}));
    world.update();

    limitSpeed();

    assertThat(velocity.toArray()).containsExactly(0, 0, Float.NaN, 9);
  }

  private void fall(float dt) {
    Query bodies = world.query(Position.class, Motion.class);
    FloatField position = FloatField.stack(PositionPool.x(bodies), PositionPool.y(bodies));
    FloatField velocity = MotionPool.velocity(bodies);

    velocity.add(0, -9.8f * dt);
    position.addScaled(velocity, dt).clamp(-50, 50);
    position.at(1).atMost(-50).forEach(world::despawn);
  }

  private static void hurt(IntField health, int damage) {
    health.set(health.copy().subtract(damage).clamp(0, 255));
  }
}
