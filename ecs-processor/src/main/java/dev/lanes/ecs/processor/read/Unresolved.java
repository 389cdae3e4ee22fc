package dev.lanes.ecs.processor.read;

import javax.lang.model.type.TypeMirror;

/** Reports what the compiler cannot find. A later round may still generate it. */
final class Unresolved {
  private static final String REMEDY =
      " Check the name and the imports, and that whatever generates it runs in this build.";

  private Unresolved() {}

  /** Returns whether the type is resolved. */
  static boolean check(TypeMirror type, Site site, Problems problems) {
    boolean resolved = TypeFacts.isResolved(type);
    if (!resolved) {
      problems.add(site, Fault.UNRESOLVED, "The type " + type + " cannot be found." + REMEDY);
    }
    return resolved;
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
