package dev.lanes.benchmarks;

import dev.lanes.ecs.Query;
import dev.lanes.ecs.World;
import dev.lanes.ecs.annotations.Component;
import dev.lanes.ecs.annotations.Schema;
import dev.lanes.ecs.bulk.IntField;
import java.util.function.BiConsumer;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/**
 * As {@link FunctionsBenchmark}, for ints. A loop refuses an overflow where the field's call does.
 */
@SuppressWarnings("NullAway.Init") // JMH sets the fields
public class IntegersBenchmark extends Settings {
  @Component
  record Pair(int x, int y) {}

  @Schema(components = Pair.class)
  interface Pairs {}

  private interface Loop {
    void run(int[] x, int[] y, int rows);
  }

  /** Each as a call on fields, and by hand. */
  @SuppressWarnings("ImmutableEnumChecker") // the functions have no state
  public enum Function {
    ABS(
        (x, y) -> x.abs(),
        (x, y, rows) -> {
          for (int i = 0; i < rows; i++) {
            x[i] = Math.absExact(x[i]);
          }
        }),
    NEGATE(
        (x, y) -> x.negate(),
        (x, y, rows) -> {
          for (int i = 0; i < rows; i++) {
            x[i] = Math.negateExact(x[i]);
          }
        }),
    SIGN(
        (x, y) -> x.sign(),
        (x, y, rows) -> {
          for (int i = 0; i < rows; i++) {
            x[i] = Integer.signum(x[i]);
          }
        }),
    MINIMUM(
        IntField::minimum,
        (x, y, rows) -> {
          for (int i = 0; i < rows; i++) {
            x[i] = Math.min(x[i], y[i]);
          }
        }),
    REMAINDER(
        IntField::remainder,
        (x, y, rows) -> {
          for (int i = 0; i < rows; i++) {
            x[i] = Math.floorMod(x[i], y[i]);
          }
        }),
    XOR(
        IntField::bitwiseXor,
        (x, y, rows) -> {
          for (int i = 0; i < rows; i++) {
            x[i] ^= y[i];
          }
        }),
    SHIFT_LEFT(
        (x, y) -> x.shiftLeft(3),
        (x, y, rows) -> {
          for (int i = 0; i < rows; i++) {
            x[i] = Math.multiplyExact(x[i], 8);
          }
        }),
    SHIFT_RIGHT(
        (x, y) -> x.shiftRight(3),
        (x, y, rows) -> {
          for (int i = 0; i < rows; i++) {
            x[i] >>= 3;
          }
        });

    private final BiConsumer<IntField, IntField> onFields;
    private final Loop byHand;

    Function(BiConsumer<IntField, IntField> onFields, Loop byHand) {
      this.onFields = onFields;
      this.byHand = byHand;
    }
  }

  @Param Function function;

  @Param("10000")
  int entities;

  private final World world = IntegersBenchmark_PairsSchema.newWorld();
  private final Query all = world.query(Pair.class);
  private final IntField x = IntegersBenchmark_PairPool.x(all);
  private final IntField y = IntegersBenchmark_PairPool.y(all);
  private IntegersBenchmark_PairPool lanes;
  private int[] first;

  @Setup
  public void populate() {
    for (int n = 0; n < entities; n++) {
      world.spawn(new Pair(n % 97 * 13 - 600, n % 89 + 1));
    }
    world.update();
    lanes = IntegersBenchmark_PairPool.of(all.archetypes().get(0));
    first = x.toArray();
  }

  @Benchmark
  public void onFields() {
    System.arraycopy(first, 0, lanes.x(), 0, entities);
    function.onFields.accept(x, y);
  }

  @Benchmark
  public void byHand() {
    System.arraycopy(first, 0, lanes.x(), 0, entities);
    function.byHand.run(lanes.x(), lanes.y(), entities);
  }
}
