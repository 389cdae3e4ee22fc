package dev.lanes.tests.bulk;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lanes.ecs.Entity;
import dev.lanes.ecs.Query;
import dev.lanes.ecs.bulk.DoubleField;
import dev.lanes.ecs.bulk.FloatField;
import dev.lanes.ecs.bulk.IntField;
import dev.lanes.ecs.bulk.LongField;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.DoubleUnaryOperator;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;

/**
 * What NumPy's table cannot say: exact bits, entities, the user's function, and our own refusals.
 */
class FunctionsTest extends Scene {
  @Test
  void inexactFunctionsGiveStrictMathsBits() {
    Map<UnaryOperator<DoubleField>, DoubleUnaryOperator> functions =
        Map.of(
            DoubleField::sin,
            StrictMath::sin,
            DoubleField::cos,
            StrictMath::cos,
            DoubleField::tan,
            StrictMath::tan,
            DoubleField::exp,
            StrictMath::exp,
            DoubleField::log,
            StrictMath::log,
            field -> field.pow(1.7),
            value -> StrictMath.pow(value, 1.7),
            field -> field.atan2(-3),
            value -> StrictMath.atan2(value, -3),
            field -> field.hypot(0.3),
            value -> StrictMath.hypot(value, 0.3));
    Random random = new Random(16);
    for (int round = 0; round < 200; round++) {
      double[] values = random.doubles(6, 0, 99).toArray();
      functions.forEach(
          (ours, strict) ->
              assertThat(ours.apply(position.toDoubles().copyFrom(values)).toArray())
                  .containsExactly(Arrays.stream(values).map(strict).toArray()));
    }
    assertThat(x.fill(1e9f).sin().toArray()).containsOnly((float) StrictMath.sin(1e9));
  }

  @Test
  void aBroadcastOperandMayBePartOfItsTarget() {
    float[] before = position.toArray();

    position.subtract(x);

    assertThat(x.toArray()).containsOnly(0);
    assertThat(y.toArray())
        .containsExactly(before[1] - before[0], before[3] - before[2], before[5] - before[4]);
  }

  @Test
  void theEntityOfAnExtremeIsTheFirstAndANanWins() {
    List<Entity> order = bodies.entities();

    assertThat(List.of(x.entityOfMin(), x.entityOfMax())).containsExactly(first, third);
    assertThat(velocity.norm().toInts().entityOfMin()).isEqualTo(second);
    assertThat(x.copyFrom(new float[] {1, 7, 7}).toDoubles().entityOfMax()).isEqualTo(order.get(1));
    assertThat(x.copyFrom(new float[] {1, 7, Float.NaN}).entityOfMin()).isEqualTo(order.get(2));
    assertRefused(position::entityOfMax, "expected shape []");
  }

  @Test
  void aMeanOrAnExtremeNeedsARow() {
    assertThat(List.of(position.mean(), y.toLongs().mean())).containsExactly(3.5, 4.0);

    FloatField none = PositionPool.x(bodies.with(Red.class));
    assertRefused(none::mean, "no mean", "empty");
    assertRefused(none::entityOfMin, "no min", "empty");
  }

  @Test
  void aMappedFunctionSeesEachValueOnceAndMayUseOtherFields() {
    List<Double> seen = new ArrayList<>();
    IntField whole = position.toInts();

    position.map(value -> seen.add(value) ? value + whole.copy().max() : 0);

    assertThat(seen).containsExactlyInAnyOrder(1.0, 2.0, 3.0, 4.0, 5.0, 6.0);
    assertThat(world.get(third, Position.class)).isEqualTo(new Position(11, 12));
    assertThat(whole.map(Integer::bitCount).sum()).isEqualTo(9);
  }

  @Test
  void aMappedFunctionThatFailsChangesNothing() {
    long before = world.checksum();

    assertThatThrownBy(() -> position.map(value -> 6 / (6 - (int) value)))
        .isInstanceOf(ArithmeticException.class);
    assertRefused(
        () ->
            x.map(
                value -> {
                  world.update();
                  return 0;
                }),
        "Cannot update()");

    assertThat(world.checksum()).isEqualTo(before);
  }

  @Test
  void aConversionRefusesWhatASetterWouldAndNamesTheEntity() {
    PositionAccess.of(world).setX(third, 3e9f);
    assertRefused(x::toInts, "toInts(Position.x) of " + third, "3000000000 does not fit INT32");
    assertRefused(
        () -> x.toDoubles().multiply(1e30).toFloats(), third.toString(), "does not fit FLOAT32");
    assertRefused(() -> x.fill(0x1p63f).toLongs(), "does not fit a whole number");
    assertRefused(() -> x.fill(Float.NaN).toLongs(), "NaN does not fit");

    assertThat(x.fill(Float.NEGATIVE_INFINITY).toDoubles().toFloats().max())
        .isEqualTo(Float.NEGATIVE_INFINITY);
    assertThat(x.fill(0).toLongs().fill((1L << 60) + (1L << 36) + 1).toFloats().max())
        .isEqualTo(0x1.000002p60f);
  }

  @Test
  void wholeNumbersNeverWrap() {
    LongField longs = x.toLongs();

    assertRefused(() -> longs.fill(Long.MIN_VALUE).abs(), "overflows a long");
    assertRefused(() -> longs.fill(3).pow(40), "3 to the power 40 overflows");
    assertRefused(() -> longs.pow(-1), "exponent -1", "toDoubles");
    assertRefused(() -> longs.shiftLeft(62), "3 << 62 overflows");
    assertRefused(() -> longs.shiftRight(64), "0 to 63");
    assertRefused(() -> longs.remainder(0), "divides by zero");
    assertRefused(() -> longs.toInts().shiftLeft(30), "does not fit INT32");

    assertThat(longs.toArray()).containsOnly(3);
    assertThat(longs.fill(-2).pow(63).toArray()).containsOnly(Long.MIN_VALUE);
  }

  @Test
  void invertingKeepsAnUnsignedFieldUnsigned() {
    world.spawnDefaults(Ints.class);
    world.update();
    Query ints = world.query(Ints.class);

    assertThat(IntField.stack(IntsPool.a(ints), IntsPool.b(ints)).invert().toArray())
        .containsExactly(-1, -1, 65_535, 65_535);
  }

  @Test
  void aSliceWritesThroughAndMustLieWithinItsAxis() {
    position.slice(1, 2).fill(9);

    assertThat(y.toArray()).containsOnly(9);
    assertRefused(() -> position.slice(1, 3), "no slice from 1 to 3", "up to 2");
    assertRefused(() -> position.slice(1, 1), "no slice");
    assertRefused(() -> position.reshape(-1, -2), "product is 2");
  }
}
