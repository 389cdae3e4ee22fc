package dev.lanes.ecs.processor.model;

import com.palantir.javapoet.ClassName;
import java.util.List;
import java.util.Locale;

/** Derives identifiers, the same in every locale. */
public final class Identifiers {
  private Identifiers() {}

  public static String capitalize(String name) {
    int first = name.codePointAt(0);
    return Character.toString(Character.toUpperCase(first))
        + name.substring(Character.charCount(first));
  }

  /** Returns the names that a reference to the type may start with, imported or in full. */
  public static List<String> firstNames(ClassName type) {
    return List.of(type.topLevelClassName().simpleName(), type.canonicalName().split("\\.", 2)[0]);
  }

  /** Turns {@code applyDrag} into {@code APPLY_DRAG}. */
  public static String constantCase(String name) {
    return name.replaceAll("(\\p{Ll})(\\p{Lu})", "$1_$2").toUpperCase(Locale.ROOT);
  }
}
