package dev.lanes.tests.bulk;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lanes.ecs.Entity;
import dev.lanes.ecs.Query;
import dev.lanes.ecs.bulk.DoubleField;
import dev.lanes.ecs.bulk.FloatField;
import dev.lanes.ecs.bulk.IntField;
import org.junit.jupiter.api.Test;

class ViewsTest extends Scene {
  private final Query hulls = world.query(Hull.class);

  @Test
  void operationsWorkInPlaceAndChain() {
    assertThat(position.addScaled(velocity, 2).clamp(-5, 20)).isSameAs(position);

    assertThat(world.get(first, Position.class)).isEqualTo(new Position(7, 10));
    assertThat(world.get(second, Position.class)).isEqualTo(new Position(3, 4));
    assertThat(world.get(third, Position.class)).isEqualTo(new Position(-5, 20));
    assertThat(velocity.toArray()).containsExactly(3, 4, 0, 0, -6, 8);
  }

  @Test
  void aKeptViewFollowsGrowthAndNewArchetypes() {
    x.fill(1);
    for (int i = 0; i < 1000; i++) {
      world.add(spawn(1, 0, 0, 0), new Red());
      spawn(1, 0, 0, 0);
    }
    world.despawn(first);
    world.update();

    assertThat(x.add(1).sum()).isEqualTo(2 * 2002);
    assertThat(position.rows()).isEqualTo(2002);
    assertThat(position.size()).isEqualTo(4004);
  }

  @Test
  void entitiesOutsideTheQueryAreLeftAlone() {
    PositionPool.x(bodies.without(Blue.class)).fill(0);

    assertThat(x.toArray()).containsExactly(1, 0, 0);
  }

  @Test
  void aColumnInNestedRecordsHasTheShapeOfTheArraysAroundIt() {
    Entity entity = spawnHulls();
    FloatField.of(hulls, Hull.class, "min.y").fill(7);
    FloatField.of(hulls, Hull.class, "corners.x").fill(1, 2, 3);
    FloatField.of(hulls, Hull.class, "anchors.y").at(1).fill(9);

    Hull hull = world.get(entity, Hull.class);
    assertThat(hull.min()).isEqualTo(new Hull.Point(0, 7));
    assertThat(hull.corners()).extracting(Hull.Point::x).containsExactly(1f, 2f, 3f);
    assertThat(hull.anchors()).containsExactly(new Hull.Point(0, 0), new Hull.Point(0, 9));
  }

  @Test
  void atPeelsOffOneDimensionAtATime() {
    Entity entity = spawnHulls();
    FloatField cube = HullPool.cube(hulls).fill(0, 1, 2, 3, 4, 5, 6, 7);
    cube.at(1).at(0).multiply(10);

    assertThat(cube.at(1).shape()).containsExactly(2, 2);
    assertThat(world.get(entity, Hull.class).cube())
        .isEqualTo(new float[][][] {{{0, 1}, {2, 3}}, {{40, 50}, {6, 7}}});
  }

  @Test
  void aSwappedStackSwapsTheValues() {
    position.set(FloatField.stack(y, x));

    assertThat(position.toArray()).containsExactly(2, 1, 4, 3, 6, 5);
  }

  @Test
  void matrixProductsTakeEveryPairingOfVectorAndMatrix() {
    spawnHulls();
    Query one = hulls.with(Red.class);
    FloatField wide = HullPool.wide(one).fill(1, 2, 3, 4, 5, 6);
    FloatField three = FloatField.of(one, Hull.class, "corners.x").fill(1, 10, 100);
    FloatField two = FloatField.of(one, Hull.class, "anchors.x").fill(1, 10);
    FloatField square = HullPool.cube(one).at(1).fill(0, 1, 2, 0);

    assertThat(wide.matmul(three).toArray()).containsExactly(321, 654);
    assertThat(two.matmul(wide).toArray()).containsExactly(41, 52, 63);
    assertThat(three.matmul(three).shape()).isEmpty();
    assertThat(three.matmul(three).toArray()).containsExactly(10_101);
    assertThat(square.matmul(wide).shape()).containsExactly(2, 3);
    assertThat(square.matmul(wide).toArray()).containsExactly(4, 5, 6, 2, 4, 6);
    assertThat(wide.matmul(new float[][] {{1}, {1}, {2}}).toArray()).containsExactly(9, 21);
    assertThat(wide.transform(square).toArray()).containsExactly(4, 5, 6, 2, 4, 6);
    assertThat(wide.transform(new float[][] {{1, 1}, {0, 1}}).toArray())
        .containsExactly(6, 9, 12, 2, 4, 6);
    assertThat(square.transform(square).toArray()).containsExactly(2, 0, 0, 2);
  }

  @Test
  void flatArraysGoRowAfterRowFromAnOffset() {
    float[] buffer = velocity.copyTo(new float[8], 1);
    position.copyFrom(buffer, 2);

    assertThat(buffer).containsExactly(0, 3, 4, 0, 0, -6, 8, 0);
    assertThat(world.get(third, Position.class)).isEqualTo(new Position(8, 0));
  }

  @Test
  void aFlatArrayOfTheWrongLengthIsRefused() {
    assertRefused(() -> position.copyFrom(new float[7]), "expected 6 values", "length 7");
    assertRefused(() -> position.copyFrom(new float[7], 2), "from offset 2", "length 7");
    assertRefused(() -> position.copyTo(new float[5], 0), "expected 6 values", "length 5");
    assertRefused(() -> position.copyTo(new float[9], -1), "from offset -1");
    assertThat(position.toArray()).containsExactly(1, 2, 3, 4, 5, 6);
  }

  @Test
  void aFieldThatCannotBeViewedIsRefused() {
    assertRefused(() -> MotionPool.velocity(hulls), "does not require", "with(Motion.class)");
    assertRefused(
        () -> MotionPool.velocity(hulls.anyOf(Motion.class, Red.class)), "does not require");
    assertRefused(() -> FloatField.of(hulls, Hull.class, "min"), "Hull.min", "min.x, min.y");
    assertRefused(() -> DoubleField.of(bodies, Position.class, "x"), "FLOAT32", "Use FloatField");
    assertRefused(() -> IntField.of(hulls, Hull.class, "label"), "STRING", "@ForEach");
    assertRefused(
        () -> IntField.of(world.query(Counters.class), Counters.class, "uint32"), "Use LongField");
    assertRefused(() -> FloatField.of(hulls, Hull.Point.class, "x"), "not a component");
    assertRefused(() -> FloatField.of(null, Position.class, "x"), "Expected a query");
  }

  @Test
  void operandsOfAnotherQueryAreRefused() {
    FloatField other = PositionPool.x(world.query(Position.class));
    FloatField foreign = PositionPool.x(BulkSchema.newWorld().query(Position.class));

    assertRefused(() -> x.add(other), "of Query[Flags, Motion, Position]", "of Query[Position]");
    assertRefused(() -> FloatField.stack(x, other), "one query");
    assertRefused(() -> position.multiplyRows(other), "one query");
    assertRefused(() -> x.fillWhere(other.lessThan(0), 1), "one query");
    assertRefused(() -> position.matmul(FloatField.stack(other, other)), "one query");
    assertRefused(() -> other.set(foreign), "in another world");
  }

  @Test
  void operandsOfAnotherShapeAreRefused() {
    assertRefused(() -> x.multiply(velocity), "shapes [] and [2]", "in place");
    assertRefused(
        () -> velocity.lessThan(FloatField.stack(x, x, x)), "[2] and [3] do not broadcast");
    assertRefused(() -> velocity.divideRows(position), "expected shape [], but it has [2]");
    assertRefused(() -> x.fillWhere(velocity.lessThan(0), 0), "shapes [] and [2]");
    assertRefused(() -> FloatField.stack(x, velocity), "expected shape []");
    assertRefused(() -> velocity.add(1, 2, 3), "expected 1 value, or 2", "got 3");
    assertRefused(() -> x.fill(), "expected 1 value, but got 0");
    assertRefused(() -> velocity.at(2), "no element 2", "0 to 1");
    assertRefused(() -> velocity.at(-1), "no element -1");
    assertRefused(() -> x.at(0), "is a scalar");
  }

  @Test
  void matricesThatDoNotMultiplyAreRefused() {
    assertRefused(() -> velocity.matmul(x), "expected vectors or matrices");
    assertRefused(() -> velocity.matmul(new float[3][2]), "[3, 2]", "start with 2");
    assertRefused(() -> velocity.matmul(new float[][] {{1, 2}, {3}}), "Row 1", "expected 2");
    assertRefused(() -> velocity.matmul(new float[0][0]), "empty");
    assertRefused(() -> velocity.transform(new float[3][2]), "shape [2], but it has [3]", "square");
  }

  @Test
  void aStackThatHoldsAnElementTwiceCanBeReadButNotWritten() {
    FloatField twice = FloatField.stack(x, x);

    assertRefused(() -> twice.add(1), "holds one element twice");
    assertThat(position.add(twice).toArray()).containsExactly(2, 3, 6, 7, 10, 11);
  }

  private Entity spawnHulls() {
    world.spawnDefaults(Hull.class);
    Entity entity = world.spawnDefaults(Hull.class);
    world.spawnDefaults(Hull.class, Red.class);
    world.update();
    return entity;
  }
}
