package dev.lanes.tests.bulk;

import dev.lanes.ecs.Query;
import dev.lanes.ecs.bulk.DoubleField;
import dev.lanes.ecs.bulk.FloatField;
import dev.lanes.ecs.bulk.IntField;
import dev.lanes.ecs.bulk.LongField;
import dev.lanes.ecs.bulk.Mask;
import dev.lanes.ecs.bulk.NumericField;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * The calls of one field class that take or give its primitive, so one test can drive all four.
 *
 * @param fields the component's {@code a}, {@code b} and {@code m}
 * @param constants add, subtract, multiply, divide, fill and copyFrom
 * @param comparisons in the order of {@link Naive#holds}
 * @param totals sum, min and max
 */
record Typed<F extends NumericField<F>, A>(
    Naive naive,
    Class<? extends Record> component,
    Function<Query, List<F>> fields,
    Function<Record, List<A>> arraysOfRecord,
    Function<List<Number>, A> pack,
    BinaryOperator<F> stack,
    List<BiFunction<F, A, F>> constants,
    List<BiFunction<F, A, Mask>> comparisons,
    Call<F, F, Number> addScaled,
    Call<F, A, A> clamp,
    Call<F, Mask, A> fillWhere,
    Call<F, A, A> transform,
    Function<F, A> toArray,
    Function<F, Object> norms,
    List<Function<F, Number>> totals) {

  interface Call<F, P, Q> {
    void on(F field, P p, Q q);
  }

  static final Typed<FloatField, float[]> FLOATS =
      new Typed<FloatField, float[]>(
          Naive.FLOAT,
          Floats.class,
          q -> List.of(FloatsPool.a(q), FloatsPool.b(q), FloatsPool.m(q)),
          r -> r instanceof Floats c ? List.of(c.a(), c.b(), c.m()[0], c.m()[1]) : null,
          Typed::floats,
          FloatField::stack,
          List.of(
              FloatField::add,
              FloatField::subtract,
              FloatField::multiply,
              FloatField::divide,
              FloatField::fill,
              FloatField::copyFrom),
          List.of(
              FloatField::lessThan,
              FloatField::atMost,
              FloatField::greaterThan,
              FloatField::atLeast,
              FloatField::equalTo),
          (f, other, k) -> f.addScaled(other, k.floatValue()),
          FloatField::clamp,
          FloatField::fillWhere,
          (f, top, bottom) -> f.transform(new float[][] {top, bottom}),
          FloatField::toArray,
          f -> f.norm().toArray(),
          List.of(FloatField::sum, f -> (double) f.min(), f -> (double) f.max()));

  static final Typed<DoubleField, double[]> DOUBLES =
      new Typed<DoubleField, double[]>(
          Naive.DOUBLE,
          Doubles.class,
          q -> List.of(DoublesPool.a(q), DoublesPool.b(q), DoublesPool.m(q)),
          r -> r instanceof Doubles c ? List.of(c.a(), c.b(), c.m()[0], c.m()[1]) : null,
          values -> values.stream().mapToDouble(Number::doubleValue).toArray(),
          DoubleField::stack,
          List.of(
              DoubleField::add,
              DoubleField::subtract,
              DoubleField::multiply,
              DoubleField::divide,
              DoubleField::fill,
              DoubleField::copyFrom),
          List.of(
              DoubleField::lessThan,
              DoubleField::atMost,
              DoubleField::greaterThan,
              DoubleField::atLeast,
              DoubleField::equalTo),
          (f, other, k) -> f.addScaled(other, k.doubleValue()),
          DoubleField::clamp,
          DoubleField::fillWhere,
          (f, top, bottom) -> f.transform(new double[][] {top, bottom}),
          DoubleField::toArray,
          f -> f.norm().toArray(),
          List.of(DoubleField::sum, DoubleField::min, DoubleField::max));

  static final Typed<IntField, int[]> INTS =
      new Typed<IntField, int[]>(
          Naive.INT,
          Ints.class,
          q -> List.of(IntsPool.a(q), IntsPool.b(q), IntsPool.m(q)),
          r -> r instanceof Ints c ? List.of(c.a(), c.b(), c.m()[0], c.m()[1]) : null,
          values -> values.stream().mapToInt(Number::intValue).toArray(),
          IntField::stack,
          List.of(
              IntField::add,
              IntField::subtract,
              IntField::multiply,
              IntField::divide,
              IntField::fill,
              IntField::copyFrom),
          List.of(
              IntField::lessThan,
              IntField::atMost,
              IntField::greaterThan,
              IntField::atLeast,
              IntField::equalTo),
          (f, other, k) -> f.addScaled(other, k.intValue()),
          IntField::clamp,
          IntField::fillWhere,
          (f, top, bottom) -> f.transform(new int[][] {top, bottom}),
          IntField::toArray,
          f -> f.norm().toArray(),
          List.of(IntField::sum, f -> (long) f.min(), f -> (long) f.max()));

  static final Typed<LongField, long[]> LONGS =
      new Typed<LongField, long[]>(
          Naive.LONG,
          Longs.class,
          q -> List.of(LongsPool.a(q), LongsPool.b(q), LongsPool.m(q)),
          r -> r instanceof Longs c ? List.of(c.a(), c.b(), c.m()[0], c.m()[1]) : null,
          values -> values.stream().mapToLong(Number::longValue).toArray(),
          LongField::stack,
          List.of(
              LongField::add,
              LongField::subtract,
              LongField::multiply,
              LongField::divide,
              LongField::fill,
              LongField::copyFrom),
          List.of(
              LongField::lessThan,
              LongField::atMost,
              LongField::greaterThan,
              LongField::atLeast,
              LongField::equalTo),
          (f, other, k) -> f.addScaled(other, k.longValue()),
          LongField::clamp,
          LongField::fillWhere,
          (f, top, bottom) -> f.transform(new long[][] {top, bottom}),
          LongField::toArray,
          f -> f.norm().toArray(),
          List.of(LongField::sum, LongField::min, LongField::max));

  A array(Number... values) {
    return pack.apply(List.of(values));
  }

  /** Returns a record's eight values. */
  List<Number> slots(Record record) {
    List<Number> slots = new ArrayList<>();
    arraysOfRecord.apply(record).forEach(array -> slots.addAll(unpack(array)));
    return slots;
  }

  /** Boxes reals as doubles and integers as longs. */
  static List<Number> unpack(Object array) {
    if (array instanceof float[] f) {
      return IntStream.range(0, f.length).<Number>mapToObj(i -> (double) f[i]).toList();
    } else if (array instanceof double[] d) {
      return Arrays.stream(d).<Number>mapToObj(v -> v).toList();
    }
    var longs =
        array instanceof int[] i ? Arrays.stream(i).asLongStream() : Arrays.stream((long[]) array);
    return longs.<Number>mapToObj(v -> v).toList();
  }

  private static float[] floats(List<Number> values) {
    float[] floats = new float[values.size()];
    for (int i = 0; i < floats.length; i++) {
      floats[i] = values.get(i).floatValue();
    }
    return floats;
  }
}
