package dev.lanes.ecs.processor.read;

import dev.lanes.ecs.annotations.Cleanup;
import dev.lanes.ecs.annotations.Component;
import dev.lanes.ecs.annotations.Event;
import dev.lanes.ecs.annotations.Relation;
import dev.lanes.ecs.annotations.Trait;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.element.TypeElement;

/** Reads what a record's {@code @Component} or {@code @Relation} says of it. */
final class Traits {
  private Traits() {}

  /** Returns whichever of the two annotations it has. */
  static Annotation annotation(TypeElement type) {
    return kinds(type).findFirst().orElseGet(() -> Annotation.on(type, Component.class));
  }

  static String noun(TypeElement type) {
    if (Annotation.on(type, Event.class).isPresent()) {
      return "type of event";
    }
    return Annotation.on(type, Relation.class).isPresent() ? "relation" : "component";
  }

  static Set<Trait> of(TypeElement type) {
    Annotation annotation = annotation(type);
    Set<Trait> traits = EnumSet.noneOf(Trait.class);
    for (Trait trait :
        List.of(
            Trait.SINGLETON,
            Trait.TRACKED,
            Trait.EXCLUSIVE,
            Trait.ACYCLIC,
            Trait.DISABLES,
            Trait.SPARSE)) {
      if (annotation.bool(trait.name().toLowerCase(Locale.ROOT), false)) {
        traits.add(trait);
      }
    }
    if (Annotation.on(type, Relation.class).isPresent()) {
      traits.add(Trait.RELATION);
    }
    if (Annotation.on(type, Event.class).isPresent()) {
      traits.add(Trait.EVENT);
    }
    if (!IndexedFields.of(type).isEmpty()) {
      traits.add(Trait.INDEXED);
    }
    if (annotation.constant("onTargetDespawn", Cleanup.UNLINK) == Cleanup.CASCADE) {
      traits.add(Trait.CASCADE);
    }
    return traits;
  }

  static boolean has(TypeElement type, Trait trait) {
    return of(type).contains(trait);
  }

  static void check(TypeElement type, Problems problems) {
    if (has(type, Trait.RELATION) && Annotation.on(type, Component.class).isPresent()) {
      problems.add(
          type,
          Fault.KIND,
          type.getSimpleName() + " has both @Component and @Relation. Remove one.");
    }
    if (has(type, Trait.EVENT) && kinds(type).count() > 1) {
      problems.add(
          type,
          Fault.KIND,
          type.getSimpleName() + " has @Event as well as @Component or @Relation. Remove one.");
    }
    if (has(type, Trait.DISABLES)
        && (has(type, Trait.SINGLETON) || !Records.header(type).isEmpty())) {
      problems.add(
          type,
          Fault.KIND,
          type.getSimpleName()
              + " disables, which only an entity's tag can. Remove `disables`, or its fields and `singleton`.");
    }
    if (has(type, Trait.SPARSE) && (has(type, Trait.SINGLETON) || has(type, Trait.DISABLES))) {
      problems.add(
          type,
          Fault.KIND,
          type.getSimpleName()
              + (has(type, Trait.SINGLETON)
                  ? " is a singleton, which no entity gains or loses."
                  : " disables, which moves its entities out of the way of loops.")
              + " Remove `sparse`.");
    }
    if (has(type, Trait.SINGLETON) && has(type, Trait.TRACKED)) {
      problems.add(
          type,
          Fault.KIND,
          type.getSimpleName()
              + " is a singleton, which has no entities to visit when it changes. Remove `tracked`.");
    }
  }

  private static Stream<Annotation> kinds(TypeElement type) {
    return Stream.of(Relation.class, Event.class, Component.class)
        .map(kind -> Annotation.on(type, kind))
        .filter(Annotation::isPresent);
  }
}
