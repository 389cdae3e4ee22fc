package dev.lanes.benchmarks;

import dev.lanes.ecs.Query;
import dev.lanes.ecs.World;
import dev.lanes.ecs.bulk.FloatField;
import java.util.function.BiConsumer;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/**
 * An exact function of a whole field, beside a loop over the same lane. Both first refill the lane.
 */
@SuppressWarnings("NullAway.Init") // JMH sets the fields
public class FunctionsBenchmark extends Settings {
  private interface Loop {
    void run(float[] x, float[] y, int rows);
  }

  /** Each as a call on fields, and by hand. */
  @SuppressWarnings("ImmutableEnumChecker") // the functions have no state
  public enum Function {
    ABS(
        (x, y) -> x.abs(),
        (x, y, rows) -> {
          for (int i = 0; i < rows; i++) {
            x[i] = Math.abs(x[i]);
          }
        }),
    NEGATE(
        (x, y) -> x.negate(),
        (x, y, rows) -> {
          for (int i = 0; i < rows; i++) {
            x[i] = -x[i];
          }
        }),
    SIGN(
        (x, y) -> x.sign(),
        (x, y, rows) -> {
          for (int i = 0; i < rows; i++) {
            x[i] = Math.signum(x[i]);
          }
        }),
    SQRT(
        (x, y) -> x.sqrt(),
        (x, y, rows) -> {
          for (int i = 0; i < rows; i++) {
            x[i] = (float) Math.sqrt(x[i]);
          }
        }),
    FLOOR(
        (x, y) -> x.floor(),
        (x, y, rows) -> {
          for (int i = 0; i < rows; i++) {
            x[i] = (float) Math.floor(x[i]);
          }
        }),
    CEIL(
        (x, y) -> x.ceil(),
        (x, y, rows) -> {
          for (int i = 0; i < rows; i++) {
            x[i] = (float) Math.ceil(x[i]);
          }
        }),
    RINT(
        (x, y) -> x.rint(),
        (x, y, rows) -> {
          for (int i = 0; i < rows; i++) {
            x[i] = (float) Math.rint(x[i]);
          }
        }),
    MINIMUM(
        FloatField::minimum,
        (x, y, rows) -> {
          for (int i = 0; i < rows; i++) {
            x[i] = Math.min(x[i], y[i]);
          }
        }),
    MAXIMUM(
        FloatField::maximum,
        (x, y, rows) -> {
          for (int i = 0; i < rows; i++) {
            x[i] = Math.max(x[i], y[i]);
          }
        }),
    REMAINDER(
        FloatField::remainder,
        (x, y, rows) -> {
          for (int i = 0; i < rows; i++) {
            float rest = x[i] % y[i];
            x[i] = rest < 0 ? rest + y[i] : rest;
          }
        }),
    LERP(
        (x, y) -> x.lerp(y, 0.3f),
        (x, y, rows) -> {
          for (int i = 0; i < rows; i++) {
            x[i] += (y[i] - x[i]) * 0.3f;
          }
        });

    private final BiConsumer<FloatField, FloatField> onFields;
    private final Loop byHand;

    Function(BiConsumer<FloatField, FloatField> onFields, Loop byHand) {
      this.onFields = onFields;
      this.byHand = byHand;
    }
  }

  @Param Function function;

  @Param("10000")
  int entities;

  private final World world = BenchSchema.newWorld();
  private final Query all = world.query(Position.class);
  private final FloatField x = PositionPool.x(all);
  private final FloatField y = PositionPool.y(all);
  private PositionPool lanes;
  private float[] first;

  @Setup
  public void populate() {
    for (int n = 0; n < entities; n++) {
      world.spawn(new Position(n % 97 * 1.37f, n % 89 + 1.5f));
    }
    world.update();
    lanes = PositionPool.of(all.archetypes().get(0));
    first = x.toArray();
  }

  private void refill() {
    System.arraycopy(first, 0, lanes.x(), 0, entities);
  }

  @Benchmark
  public void onFields() {
    refill();
    function.onFields.accept(x, y);
  }

  @Benchmark
  public void byHand() {
    refill();
    function.byHand.run(lanes.x(), lanes.y(), entities);
  }
}
