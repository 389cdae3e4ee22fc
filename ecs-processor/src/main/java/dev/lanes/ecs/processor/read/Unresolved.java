package dev.lanes.ecs.processor.read;

import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeMirror;

/** Reports what the compiler cannot find. A later round may still generate it. */
final class Unresolved {
  private static final String REMEDY =
      " Check the name and the imports, and that whatever generates it runs in this build.";

  private Unresolved() {}

  /** Returns whether the type is resolved. */
  static boolean check(TypeMirror type, Site site, Problems problems) {
    boolean resolved = TypeFacts.isResolved(type);
    if (TypeFacts.mentioned(type).anyMatch(Kotlin::isPlaceholder)) {
      KotlinRules.reportPlaceholder(site, problems);
    } else if (!resolved) {
      // javac forgets the name of a missing type that has type arguments.
      String what = type.toString().contains("<any>") ? "A generic type" : "The type " + type;
      problems.add(site, Fault.UNRESOLVED, what + " cannot be found." + REMEDY);
    }
    return resolved;
  }

  /** Returns whether all that the type extends and implements is resolved. */
  static boolean checkSupertypes(TypeElement type, Site site, Problems problems) {
    return check(type.getSuperclass(), site, problems)
        && type.getInterfaces().stream().allMatch(supertype -> check(supertype, site, problems));
  }

  /** Returns whether each value in the annotation is resolved. */
  static boolean check(Annotation annotation, Site site, Problems problems) {
    boolean resolved = annotation.isResolved();
    if (!resolved) {
      problems.add(
          site, Fault.UNRESOLVED, "A class or constant in an annotation cannot be found." + REMEDY);
    }
    return resolved;
  }
}
