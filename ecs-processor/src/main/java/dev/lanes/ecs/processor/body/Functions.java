package dev.lanes.ecs.processor.body;

import dev.lanes.ecs.processor.model.Identifiers;
import java.util.Set;
import javax.lang.model.element.ExecutableElement;
import org.jspecify.annotations.Nullable;

/** The JDK's functions that have one right result, which a kernel can therefore give too. */
final class Functions {
  private static final Set<String> OF_MATH =
      names(
          """
          abs min max clamp signum copySign sqrt fma floor ceil rint round toRadians toDegrees
          floorDiv floorMod ceilDiv ceilMod absExact addExact subtractExact multiplyExact
          negateExact incrementExact decrementExact toIntExact
          """);
  private static final Set<String> OF_FLOATS = names("min max isNaN isInfinite isFinite");
  private static final Set<String> OF_INTEGERS = names("min max signum compare");

  private Functions() {}

  static @Nullable Operator of(ExecutableElement method) {
    Set<String> known =
        switch (owner(method)) {
          case "java.lang.Math", "java.lang.StrictMath" -> OF_MATH;
          case "java.lang.Float", "java.lang.Double" -> OF_FLOATS;
          case "java.lang.Integer", "java.lang.Long" -> OF_INTEGERS;
          default -> Set.of();
        };
    String name = method.getSimpleName().toString();
    return known.contains(name) && Names.isStatic(method)
        ? Operator.valueOf(Identifiers.constantCase(name.replace("NaN", "Nan")))
        : null;
  }

  static boolean isOfMath(ExecutableElement method) {
    return owner(method).matches("java\\.lang\\.(Strict)?Math");
  }

  private static String owner(ExecutableElement method) {
    return Names.ownerOf(method).getQualifiedName().toString();
  }

  private static Set<String> names(String words) {
    return Set.of(words.strip().split("\\s+", -1));
  }
}
