package dev.lanes.tests.bulk;

import dev.lanes.ecs.Kernels;
import dev.lanes.ecs.Query;
import dev.lanes.ecs.World;
import dev.lanes.ecs.bulk.FloatField;
import dev.lanes.ecs.bulk.Mask;
import dev.lanes.ecs.bulk.NumericField;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.Stream;

/** Prints what masks and selects give on many rows, for a comparison between JVMs. */
public final class VectorMasks {
  private static final float[] VALUES = {0, -0f, 1, -1, 2, Float.NaN, Float.POSITIVE_INFINITY};

  private VectorMasks() {}

  public static void main(String[] args) {
    Random random = new Random(16);
    World world = BulkSchema.newWorld();
    Query bodies = world.query(Position.class);
    for (int round = 0; round < 40; round++) {
      for (int n = round == 0 ? 0 : 29; n < 30; n++) {
        world.spawn(
            new Position(
                VALUES[random.nextInt(VALUES.length)], VALUES[random.nextInt(VALUES.length)]));
      }
      world.update();
      FloatField x = PositionPool.x(bodies);
      FloatField y = PositionPool.y(bodies);
      print(x, y, x.lessThan(1), x.atLeast(0), x.equalTo(0), x.outside(0, 1));
      print(x.toDoubles(), y.toDoubles(), x.toDoubles().atMost(1), y.toDoubles().outside(0, 1));
      print(whole(x).toLongs(), whole(y).toLongs(), whole(x).toInts().outside(0, 1));
      System.out.println(
          Arrays.toString(
              x.copy().multiplyWhere(y.lessThan(1), -1).addWhere(y.atLeast(1), -0f).toArray()));
      System.out.println(Arrays.toString(x.toDoubles().addWhere(y.lessThan(1), 0.1).toArray()));
      System.out.println(Arrays.toString(x.copy().fillWhere(y.lessThan(1), -0f).toArray()));
      System.out.println(Arrays.toString(whole(x).toInts().fillWhere(y.lessThan(1), 7).toArray()));
    }
    System.out.println(Kernels.paths());
  }

  private static FloatField whole(FloatField field) {
    return field.copy().fillWhere(field.lessThan(9).not(), 9);
  }

  private static <F extends NumericField<F>> void print(F a, F b, Mask... byConstants) {
    Stream.concat(
            Stream.of(a.lessThan(b), a.atMost(b), a.greaterThan(b), a.atLeast(b), a.equalTo(b)),
            Stream.of(byConstants))
        .forEach(
            mask ->
                System.out.println(
                    Arrays.toString(mask.toArray())
                        + Arrays.toString(mask.select(a, b).toDoubles().toArray())));
  }
}
