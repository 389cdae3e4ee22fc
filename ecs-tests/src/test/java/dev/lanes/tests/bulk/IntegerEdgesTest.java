package dev.lanes.tests.bulk;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lanes.ecs.EcsException;
import dev.lanes.ecs.Query;
import dev.lanes.ecs.World;
import dev.lanes.ecs.annotations.Component;
import dev.lanes.ecs.annotations.Schema;
import dev.lanes.ecs.bulk.IntField;
import dev.lanes.ecs.bulk.LongField;
import java.math.BigInteger;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.BinaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Each operation is exact or refused at the edges of the values for which it takes a shortcut. */
class IntegerEdgesTest {
  @Component
  record Pair(int a, int b, long c, long d) {}

  @Schema(components = Pair.class)
  interface Pairs {}

  enum Operation {
    ABS((a, b) -> a.abs(), (a, b) -> a.abs(), (a, b) -> a.abs()),
    NEGATE((a, b) -> a.negate(), (a, b) -> a.negate(), (a, b) -> a.negate()),
    SIGN((a, b) -> a.sign(), (a, b) -> a.sign(), (a, b) -> BigInteger.valueOf(a.signum())),
    ADD(IntField::add, LongField::add, BigInteger::add),
    ADD_CONSTANT((a, b) -> a.add(b.max()), (a, b) -> a.add(b.max()), BigInteger::add),
    SUBTRACT(IntField::subtract, LongField::subtract, BigInteger::subtract),
    MULTIPLY(IntField::multiply, LongField::multiply, BigInteger::multiply),
    MULTIPLY_CONSTANT(
        (a, b) -> a.multiply(b.max()), (a, b) -> a.multiply(b.max()), BigInteger::multiply),
    REMAINDER(
        IntField::remainder,
        LongField::remainder,
        (a, b) -> b.signum() < 0 ? a.negate().mod(b.negate()).negate() : a.mod(b)),
    SHIFT_LEFT(IntField::shiftLeft, LongField::shiftLeft, (a, b) -> a.shiftLeft(places(b))),
    SHIFT_RIGHT(IntField::shiftRight, LongField::shiftRight, (a, b) -> a.shiftRight(places(b))),
    SHIFT_RIGHT_CONSTANT(
        (a, b) -> a.shiftRight(b.max()),
        (a, b) -> a.shiftRight(b.max()),
        (a, b) -> a.shiftRight(places(b)));

    final BiConsumer<IntField, IntField> ofInts;
    final BiConsumer<LongField, LongField> ofLongs;
    final BinaryOperator<BigInteger> exact;

    Operation(
        BiConsumer<IntField, IntField> ofInts,
        BiConsumer<LongField, LongField> ofLongs,
        BinaryOperator<BigInteger> exact) {
      this.ofInts = ofInts;
      this.ofLongs = ofLongs;
      this.exact = exact;
    }
  }

  private final World world = IntegerEdgesTest_PairsSchema.newWorld();
  private final Query all = world.query(Pair.class);

  @ParameterizedTest
  @EnumSource
  void itGivesWhatBigIntegersDoOrChangesNothing(Operation operation) {
    world.spawn(new Pair(0, 0, 0, 0));
    world.update();
    IntField a = IntField.of(all, Pair.class, "a");
    IntField b = IntField.of(all, Pair.class, "b");
    LongField c = LongField.of(all, Pair.class, "c");
    LongField d = LongField.of(all, Pair.class, "d");
    for (int precision : new int[] {31, 63}) {
      for (BigInteger x : edges(precision)) {
        for (BigInteger y : edges(precision)) {
          boolean isRefused =
              precision == 31
                  ? refuses(
                      () -> operation.ofInts.accept(a.fill(x.intValue()), b.fill(y.intValue())))
                  : refuses(
                      () -> operation.ofLongs.accept(c.fill(x.longValue()), d.fill(y.longValue())));
          BigInteger expected = expected(operation, x, y, precision);
          assertThat(List.of(isRefused, precision == 31 ? (long) a.max() : c.max()))
              .as("%s of %s and %s", operation, x, y)
              .isEqualTo(List.of(expected == null, (expected == null ? x : expected).longValue()));
        }
      }
    }
  }

  private static boolean refuses(Runnable call) {
    try {
      call.run();
      return false;
    } catch (EcsException refused) {
      return true;
    }
  }

  private static BigInteger expected(Operation operation, BigInteger x, BigInteger y, int bits) {
    try {
      BigInteger result = operation.exact.apply(x, y);
      return result.bitLength() <= bits ? result : null;
    } catch (ArithmeticException undefined) {
      return null;
    }
  }

  private static int places(BigInteger count) {
    if (count.signum() < 0 || count.bitLength() > 6) {
      throw new ArithmeticException();
    }
    return count.intValue();
  }

  private static List<BigInteger> edges(int bits) {
    return IntStream.of(1, 5, 6, bits / 2, bits / 2 + 1, bits - 1, bits)
        .mapToObj(BigInteger.ONE::shiftLeft)
        .flatMap(power -> Stream.of(power, power.subtract(BigInteger.ONE), BigInteger.ZERO))
        .flatMap(value -> Stream.of(value, value.negate()))
        .filter(value -> value.bitLength() <= bits)
        .distinct()
        .toList();
  }
}
