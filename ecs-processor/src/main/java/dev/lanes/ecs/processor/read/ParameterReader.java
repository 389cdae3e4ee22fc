package dev.lanes.ecs.processor.read;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import dev.lanes.ecs.annotations.Arg;
import dev.lanes.ecs.annotations.Maybe;
import dev.lanes.ecs.annotations.Res;
import dev.lanes.ecs.annotations.Self;
import dev.lanes.ecs.annotations.Trait;
import dev.lanes.ecs.processor.model.GeneratedNames;
import dev.lanes.ecs.processor.model.RuntimeTypes;
import dev.lanes.ecs.processor.model.SystemModel.Parameter;
import dev.lanes.ecs.processor.model.SystemModel.Role;
import dev.lanes.ecs.processor.model.Worlds;
import java.util.EnumSet;
import java.util.List;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/** Decides where each parameter of a {@code @ForEach} method gets its value. */
record ParameterReader(ComponentUses uses) {
  /** Returns the parameter, or null if its type is not known yet. */
  @Nullable Parameter read(VariableElement parameter) {
    TypeMirror type = parameter.asType();
    Site site = Site.of(parameter);
    Problems problems = uses.problems();
    if (type.getKind() == TypeKind.ERROR && uses.compilation().isAwaited(simpleName(type))) {
      // Its component has the error.
      problems.block();
      return null;
    }
    if (!Unresolved.check(type, site, problems)) {
      return null;
    }
    Role role = role(parameter);
    TypeMirror componentType =
        switch (role) {
          case REF -> marked(type, RuntimeTypes.REF_OF);
          case VIEW -> marked(type, RuntimeTypes.VIEW_OF);
          case RECORD -> type;
          case ENTITY, SELF, WORLD, COMMANDS, SENDER, SPAWNER, RESOURCE, ACCESS, LINKS, PASSED ->
              null;
        };
    TypeElement component =
        componentType == null
            ? null
            : uses.check(componentType, site, Trait.SINGLETON, Trait.EVENT);
    boolean isSingleton = component != null && Traits.has(component, Trait.SINGLETON);
    boolean optional = Annotation.on(parameter, Maybe.class).isPresent();
    if (optional && isSingleton) {
      problems.add(
          site,
          Fault.PARAMETER,
          parameter.getSimpleName() + " is a singleton, so it is never null. Remove @Maybe.");
    }
    if (component != null && Traits.has(component, Trait.EVENT) && (optional || role == Role.REF)) {
      problems.add(
          site,
          Fault.PARAMETER,
          parameter.getSimpleName()
              + " is an event, which is always there and which other systems read too. Take its view or its record, without @Maybe.");
    }
    if (componentType == null) {
      TypeFacts.checkVisible(type, uses.packageName(), site, problems);
      new JavaRules(uses.compilation(), problems).checkType(type, site);
      if (optional) {
        problems.add(
            site,
            Fault.PARAMETER,
            "@Maybe is for a component's ref, view or record, and "
                + parameter.getSimpleName()
                + " is none of those, or is an @Arg. Remove @Maybe.");
      }
    }
    return new Parameter(
        parameter.getSimpleName().toString(),
        TypeName.get(type),
        role,
        component == null ? null : ClassName.get(component),
        reached(role, type, site),
        optional && !isSingleton,
        isSingleton,
        component != null && role != Role.RECORD && isReusable(component, parameter));
  }

  private boolean isReusable(TypeElement component, VariableElement user) {
    TypeElement cursor =
        uses.compilation().find(new GeneratedNames(ClassName.get(component)).cursor(), user);
    return cursor != null
        && ElementFilter.methodsIn(cursor.getEnclosedElements()).stream()
            .anyMatch(
                method ->
                    method.getModifiers().contains(Modifier.STATIC)
                        && method.getSimpleName().contentEquals(GeneratedNames.REUSE));
  }

  private @Nullable ClassName reached(Role role, TypeMirror type, Site site) {
    TypeMirror named = role == Role.ACCESS ? marked(type, RuntimeTypes.ACCESS_OF) : null;
    if (role == Role.SENDER) {
      named = marked(type, RuntimeTypes.SENDER_OF);
    }
    if (role == Role.LINKS) {
      List<? extends TypeMirror> arguments = ((DeclaredType) type).getTypeArguments();
      TypeElement relation = arguments.size() == 1 ? TypeFacts.declaration(arguments.get(0)) : null;
      if (relation == null || !Traits.has(relation, Trait.RELATION)) {
        uses.problems()
            .add(
                site,
                Fault.KIND,
                type + " names no relation. Write Links<YourRelation>, or mark it @Arg.");
        return null;
      }
      named = arguments.get(0);
    }
    TypeElement checked =
        named == null
            ? null
            : uses.check(named, site, Trait.SINGLETON, Trait.RELATION, Trait.EVENT);
    return checked == null ? null : ClassName.get(checked);
  }

  private Role role(VariableElement parameter) {
    boolean isPassed = Annotation.on(parameter, Arg.class).isPresent();
    boolean isResource = Annotation.on(parameter, Res.class).isPresent();
    if (Annotation.on(parameter, Self.class).isPresent()) {
      if (isPassed || isResource || parameter.asType().getKind() != TypeKind.LONG) {
        uses.problems()
            .add(
                parameter,
                Fault.PARAMETER,
                "@Self is for a plain `long`, and "
                    + parameter.getSimpleName()
                    + " is none. Make it one, or remove @Self: an Entity needs no annotation.");
      }
      return Role.SELF;
    }
    if (!isResource) {
      return isPassed ? Role.PASSED : role(parameter.asType());
    }
    if (isPassed
        || parameter.asType().getKind().isPrimitive()
        || !EnumSet.of(Role.PASSED, Role.SPAWNER).contains(role(parameter.asType()))) {
      uses.problems()
          .add(
              parameter,
              Fault.PARAMETER,
              "@Res is for an object that the world holds by its class, and "
                  + parameter.getSimpleName()
                  + " is none, or is an @Arg. Remove @Res.");
    }
    return Role.RESOURCE;
  }

  private static String simpleName(TypeMirror type) {
    return ((DeclaredType) type).asElement().getSimpleName().toString();
  }

  private static Role role(TypeMirror type) {
    if (marked(type, RuntimeTypes.REF_OF) != null) {
      return Role.REF;
    }
    if (marked(type, RuntimeTypes.VIEW_OF) != null) {
      return Role.VIEW;
    }
    if (ComponentUses.isComponent(type) || ComponentUses.isEvent(type)) {
      return Role.RECORD;
    }
    if (marked(type, RuntimeTypes.SENDER_OF) != null) {
      return Role.SENDER;
    }
    if (marked(type, RuntimeTypes.SPAWNER_OF) != null) {
      return Role.SPAWNER;
    }
    if (TypeFacts.is(type, RuntimeTypes.ENTITY)) {
      return Role.ENTITY;
    }
    if (marked(type, RuntimeTypes.ACCESS_OF) != null) {
      return Role.ACCESS;
    }
    if (TypeFacts.is(type, RuntimeTypes.LINKS)) {
      return Role.LINKS;
    }
    if (TypeFacts.is(type, RuntimeTypes.COMMANDS)) {
      return Role.COMMANDS;
    }
    return Stream.of(Worlds.values()).anyMatch(worlds -> TypeFacts.is(type, worlds.type()))
        ? Role.WORLD
        : Role.PASSED;
  }

  /** Returns the component that a generated view or ref names in its marker, or null. */
  private static @Nullable TypeMirror marked(TypeMirror type, ClassName marker) {
    TypeElement declared = TypeFacts.declaration(type);
    if (declared != null) {
      for (TypeMirror supertype : declared.getInterfaces()) {
        if (TypeFacts.is(supertype, marker)) {
          List<? extends TypeMirror> arguments = ((DeclaredType) supertype).getTypeArguments();
          return !arguments.isEmpty() && isGeneratedFor(declared, arguments.get(0))
              ? arguments.get(0)
              : null;
        }
      }
    }
    return null;
  }

  /** Any type can implement a marker, but a loop can supply only its own view and ref. */
  private static boolean isGeneratedFor(TypeElement declared, TypeMirror component) {
    if (!(TypeName.get(component) instanceof ClassName name)) {
      return false;
    }
    GeneratedNames names = new GeneratedNames(name);
    return List.of(names.view(), names.ref(), names.access(), names.sender(), names.spawner())
        .contains(ClassName.get(declared));
  }
}
