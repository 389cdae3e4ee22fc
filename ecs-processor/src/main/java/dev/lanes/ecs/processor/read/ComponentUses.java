package dev.lanes.ecs.processor.read;

import com.palantir.javapoet.ClassName;
import dev.lanes.ecs.annotations.Component;
import dev.lanes.ecs.annotations.Event;
import dev.lanes.ecs.annotations.Trait;
import dev.lanes.ecs.processor.model.GeneratedNames;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/**
 * Checks the components that a schema or a system names, from code in one package.
 *
 * @param named those that it has checked so far
 */
record ComponentUses(
    String packageName, Compilation compilation, Problems problems, Set<TypeElement> named) {
  ComponentUses(String packageName, Compilation compilation, Problems problems) {
    this(packageName, compilation, problems, new LinkedHashSet<>());
  }

  static boolean isEvent(TypeMirror type) {
    TypeElement declared = TypeFacts.declaration(type);
    return declared != null && Annotation.on(declared, Event.class).isPresent();
  }

  static boolean isComponent(TypeMirror type) {
    TypeElement declared = TypeFacts.declaration(type);
    return declared != null && Annotation.on(declared, Component.class).isPresent();
  }

  /**
   * Returns the component, though it may have added a problem, or null if the type is none.
   *
   * @param allowed SINGLETON and RELATION, if those will do too
   */
  @Nullable TypeElement check(TypeMirror type, Site site, Trait... allowed) {
    TypeElement component = TypeFacts.declaration(type);
    if (component == null || !Traits.annotation(component).isPresent()) {
      problems.add(
          site,
          Fault.NOT_A_COMPONENT,
          type
              + " is not a component. Name a record that has @Component"
              + (List.of(allowed).contains(Trait.RELATION) ? " or @Relation." : "."));
      return null;
    }
    for (Trait kind : List.of(Trait.SINGLETON, Trait.RELATION, Trait.EVENT)) {
      if (Traits.has(component, kind) && !List.of(allowed).contains(kind)) {
        problems.add(site, Fault.KIND, type + misuse(kind));
        return null;
      }
    }
    TypeFacts.checkVisible(type, packageName, site, problems);
    ClassName pool = new GeneratedNames(ClassName.get(component)).pool();
    if (compilation.isSource(component)) {
      if (!compilation.isGenerated(pool)) {
        problems.block();
      }
    } else if (!isGeneratedPool(compilation.find(pool, component))) {
      problems.add(
          site,
          Fault.NOT_PROCESSED,
          Kotlin.declares(component)
              ? KotlinRules.notProcessed(component)
              : type
                  + " was built without the Lanes processor, so "
                  + pool.simpleName()
                  + " does not exist. Put ecs-processor on the processor path of the build that"
                  + " compiles it, and list its source file there.");
    }
    named.add(component);
    return component;
  }

  private static String misuse(Trait kind) {
    if (kind == Trait.EVENT) {
      return " is an event, which no entity has. It goes in a schema's `events`, and a system takes its view, record or sender.";
    }
    return kind == Trait.SINGLETON
        ? " is a singleton, which no entity has. Take its ref, view or record as a parameter."
        : " is a relation, not a component. It goes in a schema's `relations`, and in `with` or `without`.";
  }

  private static boolean isGeneratedPool(@Nullable TypeElement pool) {
    return pool != null
        && ElementFilter.fieldsIn(pool.getEnclosedElements()).stream()
            .anyMatch(field -> field.getSimpleName().contentEquals("BINDING"));
  }
}
