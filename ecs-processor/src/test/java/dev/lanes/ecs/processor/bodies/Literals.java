package dev.lanes.ecs.processor.bodies;

import dev.lanes.ecs.processor.bodies.Palette.Feature;

/** Writes literals and {@code static final} constants. */
final class Literals {
  private static final String INTS =
      "31 32 33 63 64 127 128 255 256 -128 -129 32767 65535 65536 16777217 0x55555555 0x80000000"
          + " -2147483648 Integer.MAX_VALUE Integer.MIN_VALUE 0b101 017 1_000_003";
  private static final String LONGS =
      "32L 64L 0xFFFFFFFFL 2147483648L -2147483649L 4294967296L 9007199254740993L"
          + " 0x9E3779B97F4A7C15L -9223372036854775808L Long.MAX_VALUE Long.MIN_VALUE";
  private static final String FLOATS =
      "-0.0f 0.1f 1e-40f 1e30f 0.49999997f 8388608f 16777216f 0x1p31f -0x1p63f Float.NaN"
          + " Float.MAX_VALUE Float.MIN_VALUE Float.POSITIVE_INFINITY Float.NEGATIVE_INFINITY";
  private static final String DOUBLES =
      "-0.0 0.1 1e-310 1e300 0.49999999999999994 0x1p52 0x1p63 2147483647.5 Math.PI Double.NaN"
          + " Double.MAX_VALUE Double.MIN_VALUE Double.POSITIVE_INFINITY Double.NEGATIVE_INFINITY";

  private final Draft draft;

  Literals(Draft draft) {
    this.draft = draft;
  }

  String of(Type type) {
    if (!draft.has(Feature.CONSTANTS) || draft.dice.percent(50)) {
      return literal(type);
    }
    // Narrower literals and sums make the constant's value differ from its first token's.
    String value = literal(draft.palette.upTo(type));
    if (type.isPromoted() && draft.dice.percent(30)) {
      value = Text.binary(value, draft.dice.word("+ - *"), of(type));
    }
    // An enum constant behind a field is no constant expression, so it is rare.
    if (type == Type.MOOD && draft.dice.percent(90)) {
      return value;
    }
    String name = draft.name("K");
    draft.members.append("static final " + type + " " + name + " = " + Text.statement(value));
    return name;
  }

  /** Returns an {@code int} or a {@code long} that is not zero. */
  String divisor(Type type) {
    String digits = draft.dice.word("1 -1 2 -2 3 4 5 7 -7 8 10 16 255 1000 65537 -2147483648");
    return primary(type == Type.LONG ? digits + "L" : digits);
  }

  private String literal(Type type) {
    Dice dice = draft.dice;
    boolean isAwkward = draft.has(Feature.AWKWARD_LITERALS) && dice.percent(40);
    int small = dice.between(-3, 5);
    return primary(
        switch (type) {
          case BOOLEAN -> dice.word("true false");
          case MOOD -> "Mood." + dice.pick(Components.MOODS);
          case BYTE ->
              isAwkward ? dice.word("Byte.MIN_VALUE Byte.MAX_VALUE") : "((byte) " + small + ")";
          case SHORT ->
              isAwkward ? dice.word("Short.MIN_VALUE Short.MAX_VALUE") : "((short) " + small + ")";
          case CHAR -> dice.word(isAwkward ? "Character.MAX_VALUE '\\u8000'" : "'a' '\\0' '\\3'");
          case INT -> isAwkward ? dice.word(INTS) : "" + small;
          case LONG -> isAwkward ? dice.word(LONGS) : small + "L";
          case FLOAT -> isAwkward ? dice.word(FLOATS) : dice.between(-4, 8) / 2f + "f";
          case DOUBLE -> isAwkward ? dice.word(DOUBLES) : "" + dice.between(-4, 8) / 2.0;
        });
  }

  private static String primary(String literal) {
    return literal.startsWith("-") ? "(" + literal + ")" : literal;
  }
}
