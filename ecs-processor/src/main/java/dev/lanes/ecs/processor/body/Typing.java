package dev.lanes.ecs.processor.body;

import dev.lanes.ecs.processor.body.Type.Primitive;
import dev.lanes.ecs.processor.body.Type.Simple;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Java's rules for promoting and converting values. */
final class Typing {
  private Typing() {}

  static boolean isNumeric(Type type) {
    return type instanceof Primitive && type != Primitive.BOOLEAN;
  }

  static boolean isIntegral(Type type) {
    return isNumeric(type) && type != Primitive.FLOAT && type != Primitive.DOUBLE;
  }

  static boolean isNarrow(Type type) {
    return type == Primitive.BYTE || type == Primitive.SHORT || type == Primitive.CHAR;
  }

  static boolean isReference(Type type) {
    return !(type instanceof Primitive) && type != Simple.VOID;
  }

  /** Returns the type in which numbers of these types are combined. */
  static Primitive promote(List<Type> types) {
    Primitive widest = Primitive.INT;
    for (Type type : types) {
      widest = ((Primitive) type).compareTo(widest) > 0 ? (Primitive) type : widest;
    }
    return widest;
  }

  /** Returns whether a value of one type can be passed as the other with no boxing. */
  static boolean isSubtype(Type from, Type to) {
    if (from instanceof Primitive narrow && to instanceof Primitive wide && narrow != wide) {
      return isNumeric(narrow) && wide != Primitive.CHAR && narrow.compareTo(wide) < 0;
    }
    if (from instanceof Type.Cursor ref && to instanceof Type.Cursor view) {
      return ref.component().equals(view.component()) && (ref.writes() || !view.writes());
    }
    return from.equals(to) || (from == Simple.NULL && isReference(to));
  }

  /** Returns the type of a choice among values of these, or null if that is not known. */
  static @Nullable Type common(List<Type> types) {
    if (types.stream().distinct().count() > 1 && types.stream().allMatch(Typing::isNumeric)) {
      return promote(types);
    }
    return types.stream()
        .filter(type -> !(type instanceof Type.Foreign))
        .filter(type -> types.stream().allMatch(other -> isSubtype(other, type)))
        .findFirst()
        .orElse(null);
  }

  /**
   * Returns whether a value may be narrower for javac than its type here says. javac takes {@code
   * flag ? aByte : 1} for a byte, which gives the same number but can pick another overload.
   */
  static boolean mayBeNarrower(Expr value) {
    if (value.type() != Primitive.INT) {
      return false;
    }
    if (value instanceof Expr.Conditional choice) {
      return Stream.of(choice.then(), choice.otherwise())
          .anyMatch(
              arm ->
                  mayBeNarrower(arm)
                      || (arm instanceof Expr.Convert widened && isNarrow(widened.value().type())));
    }
    // Only a switch with a narrow result is converted to its own type.
    return value instanceof Expr.Convert same && same.value().type() == Primitive.INT;
  }

  /** Returns whether converting a value to a wider type cannot round it. */
  static boolean widensExactly(Expr value, Type to) {
    boolean mayRound =
        value.type() == Primitive.LONG
            ? !isIntegral(to)
            : value.type() == Primitive.INT && to == Primitive.FLOAT;
    return !mayRound
        || (value instanceof Expr.Constant constant
            && Math.abs(constant.value().doubleValue()) <= 1 << 24);
  }

  /**
   * Returns whether a value is a {@code ?:} whose type may round an arm. Where that is converted
   * again, javac may convert the arm straight there, though the language says to round it first.
   */
  static boolean roundsAnArm(Expr value) {
    return value instanceof Expr.Conditional choice
        && Stream.of(choice.then(), choice.otherwise())
            .anyMatch(
                arm ->
                    roundsAnArm(arm)
                        || (arm instanceof Expr.Convert wide
                            && !widensExactly(wide.value(), wide.type())));
  }

  /** Returns a value as another type, trusting javac to refuse what Java does not allow. */
  static Expr convert(Expr value, Type to, long line) {
    Type from = value.type();
    if (isNumeric(from) && isNumeric(to) && !from.equals(to)) {
      if (roundsAnArm(value)) {
        throw new Untranslatable(
            new Obstacle(
                line, "it converts a `?:` that mixes whole and real numbers; cast the whole one"));
      }
      return new Expr.Convert((Primitive) to, value, line);
    }
    if (value instanceof Expr.Null && isReference(to)) {
      return new Expr.Null(to);
    }
    if (to instanceof Type.Foreign && from != Simple.VOID) {
      return new Expr.Forget(to, value);
    }
    if (from != Simple.NULL && isSubtype(from, to)) {
      return value;
    }
    throw unusable(value, line);
  }

  /** Returns a cast. One that may round is converted twice, to tell it from an arm's promotion. */
  static Expr cast(Expr value, Primitive to, long line) {
    Expr converted = convert(value, to, line);
    return isIntegral(value.type()) && !isIntegral(to)
        ? new Expr.Convert(to, converted, line)
        : converted;
  }

  static Untranslatable unusable(Expr value, long line) {
    if (value instanceof Expr.Opaque opaque) {
      return new Untranslatable(opaque.obstacle());
    }
    return new Untranslatable(
        new Obstacle(
            line,
            value.type() instanceof Type.Foreign foreign
                ? "it uses " + foreign.description()
                : "it uses a value in a way that is not translated"));
  }
}
