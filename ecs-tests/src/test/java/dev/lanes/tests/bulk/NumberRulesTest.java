package dev.lanes.tests.bulk;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lanes.ecs.Entity;
import dev.lanes.ecs.Query;
import dev.lanes.ecs.bulk.DoubleField;
import dev.lanes.ecs.bulk.FloatField;
import dev.lanes.ecs.bulk.IntField;
import dev.lanes.ecs.bulk.LongField;
import org.junit.jupiter.api.Test;

class NumberRulesTest extends Scene {
  private final Query counters = world.query(Counters.class);
  private final LongField int64 = CountersPool.int64(counters);

  @Test
  void nanSpreadsThroughReductionsAndClampAndFailsEveryComparison() {
    x.copyFrom(new float[] {1, Float.NaN, 3});

    assertThat(x.sum()).isNaN();
    assertThat(x.min()).isNaN();
    assertThat(x.max()).isNaN();
    assertThat(x.atLeast(2).or(x.lessThan(2)).entities()).containsExactly(first, third);
    assertThat(x.equalTo(x).not().entities()).containsExactly(second);
    assertThat(x.clamp(2, 2).toArray()).containsExactly(2, Float.NaN, 2);
  }

  @Test
  void boundsThatAreCrossedOrNanAreRefused() {
    assertRefused(() -> x.clamp(1, 0), "low bound is above");
    assertRefused(() -> x.clamp(Float.NaN, 0), "NaN");
    assertRefused(() -> position.clamp(new float[] {0, 1}, new float[] {0, 0}), "low bound");
    assertRefused(() -> int64.clamp(1, 0), "low bound");
    assertThat(position.toArray()).containsExactly(1, 2, 3, 4, 5, 6);
  }

  @Test
  void anEmptyQueryHasASumButNoMinOrMax() {
    FloatField none = PositionPool.x(bodies.with(Red.class));

    assertThat(none.add(1).norm().toArray()).isEmpty();
    assertThat(none.sum()).isZero();
    assertThat(int64.sum()).isZero();
    assertThat(none.lessThan(0).all()).isTrue();
    assertThat(none.lessThan(0).any()).isFalse();
    assertRefused(none::min, "no min", "is empty");
    assertRefused(int64::max, "no max", "is empty");
  }

  @Test
  void floatsAreSummedAsDoubles() {
    assertThat(x.copyFrom(new float[] {1 << 24, 1, 1}).sum()).isEqualTo((1 << 24) + 2);
  }

  @Test
  void aSumGoesDownEachElementInEitherLayout() {
    world.spawnDefaults(Doubles.class);
    world.spawnDefaults(Doubles.class, Red.class);
    world.update();
    Query doubles = world.query(Doubles.class);
    // Row after row, the 1 would be lost beside 1e100.
    double[] values = {1e100, 1, -1e100, 2};
    DoubleField lanes = DoublesPool.a(doubles).copyFrom(values);
    DoubleField rows = DoublesPool.b(doubles).copyFrom(values);

    assertThat(lanes.sum()).isEqualTo(3);
    assertThat(rows.sum()).isEqualTo(3);
  }

  @Test
  void eachIntegerDtypeHoldsItsWholeRangeAndNoMore() {
    spawnCounters(2);
    assertRange(CountersPool.int8(counters), -128, 127);
    assertRange(CountersPool.int16(counters), -32_768, 32_767);
    assertRange(CountersPool.int32(counters), Integer.MIN_VALUE, Integer.MAX_VALUE);
    assertRange(CountersPool.uint8(counters), 0, 255);
    assertRange(CountersPool.uint16(counters), 0, 65_535);
    LongField uint32 = CountersPool.uint32(counters).copyFrom(new long[] {0, 0xFFFF_FFFFL});
    assertRefused(() -> uint32.add(1), "4294967296 does not fit UINT32");
    assertRefused(() -> uint32.subtract(1), "-1 does not fit UINT32");

    assertThat(world.get(counters.entities().get(1), Counters.class))
        .isEqualTo(
            new Counters(
                (byte) 127, (short) 32_767, Integer.MAX_VALUE, 0, 255, 65_535, 0xFFFF_FFFFL));
  }

  @Test
  void aRefusalNamesTheEntityAndChangesNoEarlierRow() {
    spawnCounters(1000);
    int[] values = new int[1000];
    values[700] = 250;
    IntField health = CountersPool.uint8(counters).copyFrom(values);
    Entity culprit = counters.entities().get(700);

    assertRefused(() -> health.add(10), "Counters.uint8 of " + culprit, "260 does not fit UINT8");
    assertThat(health.toArray()).isEqualTo(values);
  }

  @Test
  void aCopyOfANarrowFieldHasRoomToSaturate() {
    spawnCounters(2);
    IntField health = CountersPool.uint8(counters).copyFrom(new int[] {5, 250});

    assertThat(health.set(health.copy().subtract(10).clamp(0, 255)).toArray())
        .containsExactly(0, 240);
  }

  @Test
  void longsStayExact() {
    spawnCounters(2);
    long big = (1L << 61) + 1;
    int64.fill(big).addScaled(int64.copy().copyFrom(new long[] {0, 1}), 1);

    assertThat(int64.greaterThan(big).count()).isEqualTo(1);
    assertThat(int64.max()).isEqualTo(big + 1);
    assertThat(int64.sum()).isEqualTo(2 * big + 1);
  }

  @Test
  void longOverflowAndDivisionByZeroAreRefused() {
    spawnCounters(2);
    int64.copyFrom(new long[] {-7, Long.MIN_VALUE});

    assertRefused(() -> int64.subtract(1), "- 1 overflows a long");
    assertRefused(() -> int64.multiply(2), "* 2 overflows a long");
    assertRefused(() -> int64.divide(-1), "/ -1 overflows a long");
    assertRefused(() -> int64.add(int64), "overflows a long");
    assertRefused(() -> int64.divide(0), "-7 / 0 divides by zero");
    assertRefused(int64::sum, "sum of Counters.int64 overflows");
    assertThat(int64.divide(2).toArray()).containsExactly(-3, Long.MIN_VALUE / 2);
  }

  @Test
  void anIntegerSumThatFitsIsGivenWhateverTheOrderOfRows() {
    spawnCounters(3);

    assertThat(int64.copyFrom(new long[] {Long.MAX_VALUE, 5, -6}).sum())
        .isEqualTo(Long.MAX_VALUE - 1);
  }

  private static void assertRange(IntField field, int min, int max) {
    field.copyFrom(new int[] {min, max});

    assertRefused(() -> field.add(1), (max + 1L) + " does not fit");
    assertRefused(() -> field.subtract(1), (min - 1L) + " does not fit");
    assertThat(field.min()).isEqualTo(min);
    assertThat(field.max()).isEqualTo(max);
  }

  private void spawnCounters(int count) {
    for (int i = 0; i < count; i++) {
      world.spawnDefaults(Counters.class);
    }
    world.update();
  }
}
