package dev.lanes.ecs.processor.bodies;

import dev.lanes.ecs.processor.bodies.Struct.Member;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;
import java.util.stream.LongStream;

/** A kind of data. A boolean is 0 or 1, and a mood is as in its lane: 0 for null. */
enum Flavour {
  /** Long runs of one tame value, so that whole blocks take the same branch. */
  RUNS,
  /** Small integers and halves, so that comparisons tie. */
  TAME,
  /** Numbers with many bits, so that a wrong rounding or order of operations shows. */
  ROUGH,
  /** Tame, with a few awkward values. */
  SPICED,
  AWKWARD;

  /** A value that few tame rows have. Effects wait for it. */
  static final int RARE = 13;

  private static final List<Long> WHOLES =
      LongStream.of(0, 5, 6, 7, 8, 15, 16, 23, 24, 31, 32, 52, 53, 62, 63)
          .flatMap(power -> LongStream.rangeClosed(-1, 1).map(step -> (1L << power) + step))
          .flatMap(value -> LongStream.of(value, -value))
          .boxed()
          .toList();
  private static final List<Double> SPECIAL =
      List.of(Double.NaN, Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY, 0.0, -0.0);
  private static final List<Double> FLOATS = reals(true);
  private static final List<Double> DOUBLES = reals(false);

  /** Returns the values of one lane. */
  Supplier<Number> lane(Member field, Dice dice) {
    return switch (this) {
      case RUNS -> runs(field, dice);
      case TAME -> () -> tame(field, dice);
      case ROUGH -> rough(field, dice);
      case SPICED -> () -> dice.percent(3) ? awkward(field, dice) : tame(field, dice);
      case AWKWARD -> dice.percent(50) ? () -> awkward(field, dice) : fewAwkward(field, dice);
    };
  }

  private static Supplier<Number> runs(Member field, Dice dice) {
    Number[] last = {tame(field, dice)};
    return () -> last[0] = dice.percent(4) ? tame(field, dice) : last[0];
  }

  /** Among all awkward values, nearly every block would have one that leaves the kernel. */
  private static Supplier<Number> fewAwkward(Member field, Dice dice) {
    List<Number> few = new ArrayList<>();
    for (int i = dice.between(2, 5); i > 0; i--) {
      few.add(awkward(field, dice));
    }
    return () -> dice.pick(few);
  }

  private static Supplier<Number> rough(Member field, Dice dice) {
    int bits = dice.pick(List.of(4, 8, 12, 20, 30, 40, 64));
    if (field.type().isReal()) {
      return () -> Math.scalb(dice.fraction() - 0.5, dice.between(bits - 6, bits));
    }
    if (field.type().isWhole()) {
      return () -> wrap(field, dice.bits() >> (64 - bits));
    }
    return () -> tame(field, dice);
  }

  private static Number tame(Member field, Dice dice) {
    if (field.type() == Type.BOOLEAN) {
      return dice.below(2);
    }
    if (field.type() == Type.MOOD) {
      return dice.between(1, Components.MOODS.size());
    }
    if (dice.below(80) == 0) {
      return RARE;
    }
    if (field.type().isReal()) {
      return dice.between(-6, 8) / 2.0;
    }
    return dice.between(field.min() < 0 ? -3 : 0, 5);
  }

  private static Number awkward(Member field, Dice dice) {
    if (field.type().isReal()) {
      boolean isFloat = field.type() == Type.FLOAT || field.dtype().equals("FLOAT32");
      return dice.pick(dice.percent(25) ? SPECIAL : isFloat ? FLOATS : DOUBLES);
    }
    if (field.type().isWhole()) {
      List<Long> ends = List.of(field.min(), field.max(), 0L, -1L);
      return wrap(field, dice.pick(dice.percent(35) ? ends : WHOLES));
    }
    return dice.percent(30) ? 0 : tame(field, dice);
  }

  /** Keeps the low bits, as a cast to the field's dtype would. */
  private static long wrap(Member field, long value) {
    return ((value - field.min()) & (field.max() - field.min())) + field.min();
  }

  /** Returns the edges of the formats and of the casts, with their neighbours and halves. */
  private static List<Double> reals(boolean isFloat) {
    DoubleStream edges =
        DoubleStream.concat(
            DoubleStream.of(0, 0.5, 1.5, 2.5, Float.MIN_VALUE, Float.MIN_NORMAL, Float.MAX_VALUE),
            DoubleStream.of(0, 7, 8, 15, 16, 22, 23, 24, 31, 32, 51, 52, 53, 63, 64)
                .map(power -> Math.scalb(1.0, (int) power)));
    return DoubleStream.concat(edges, DoubleStream.of(Double.MIN_NORMAL, Double.MAX_VALUE))
        .flatMap(
            edge ->
                DoubleStream.of(
                    edge,
                    edge - 0.5,
                    edge + 0.5,
                    edge + 1,
                    isFloat ? Math.nextUp((float) edge) : Math.nextUp(edge),
                    isFloat ? Math.nextDown((float) edge) : Math.nextDown(edge)))
        .flatMap(value -> DoubleStream.of(value, -value))
        .map(value -> isFloat ? (float) value : value)
        .distinct()
        .boxed()
        .toList();
  }
}
