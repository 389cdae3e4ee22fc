package dev.lanes.ecs.processor.read;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import dev.lanes.ecs.annotations.ForEach;
import dev.lanes.ecs.annotations.Revisit;
import dev.lanes.ecs.annotations.Trait;
import dev.lanes.ecs.processor.model.ComponentModel;
import dev.lanes.ecs.processor.model.SystemModel;
import dev.lanes.ecs.processor.model.SystemModel.Parameter;
import dev.lanes.ecs.processor.model.SystemModel.Role;
import dev.lanes.ecs.processor.model.Worlds;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/** Reads one {@code @ForEach} method. */
final class SystemReader {
  private final TypeElement owner;
  private final ExecutableElement method;
  private final Annotation annotation;
  private final ComponentUses uses;
  private final Problems problems;
  private final String label;

  SystemReader(
      TypeElement owner, ExecutableElement method, Compilation compilation, Problems problems) {
    this.owner = owner;
    this.method = method;
    this.problems = problems;
    annotation = Annotation.on(method, ForEach.class);
    uses = new ComponentUses(TypeFacts.packageOf(owner), compilation, problems);
    label = owner.getSimpleName() + "." + method.getSimpleName();
  }

  /** Returns the model, or null after adding every problem that it has. */
  @Nullable SystemModel read(Map<String, Set<String>> calls) {
    int mark = problems.mark();
    checkCallable();
    boolean complete = Unresolved.check(annotation, Site.of(method), problems);
    TurnReader turns = new TurnReader(method, uses, label);
    List<Parameter> parameters = new ArrayList<>();
    Set<ClassName> required = new LinkedHashSet<>();
    for (VariableElement declared : method.getParameters()) {
      Parameter parameter = new ParameterReader(uses).read(declared);
      if (parameter == null) {
        complete = false;
        continue;
      }
      checkOneEntity(parameter, declared, parameters);
      parameters.add(parameter);
      if (parameter.component() != null
          && !parameter.optional()
          && !parameter.isSingleton()
          && !turns.isEvent(parameter.component())) {
        required.add(parameter.component());
      }
    }
    ClassName returned = returned();
    if (returned != null) {
      required.add(returned);
    }
    List<TypeElement> with = filter("with", Trait.RELATION);
    List<TypeElement> without = filter("without", Trait.RELATION);
    List<ClassName> changed = changed();
    required.addAll(names(with));
    required.addAll(changed);
    boolean asksForRelations =
        Stream.concat(with.stream(), without.stream())
            .anyMatch(type -> Traits.has(type, Trait.RELATION));
    boolean isParallel = annotation.bool("parallel", false);
    SharingReader sharing = new SharingReader(method, uses, label, calls);
    if (isParallel) {
      sharing.checkParallel(parameters);
    }
    List<TypeElement> anyOf = filter("anyOf");
    ClassName event = turns.event(parameters);
    boolean selects = turns.selectsEntities(parameters);
    SystemModel system =
        new SystemModel(
            method.getSimpleName().toString(),
            isStatic(),
            isOverloaded(),
            isVarargs(parameters),
            parameters,
            List.copyOf(required),
            names(without),
            names(anyOf),
            changed,
            annotation.constant("afterRestore", Revisit.AUTO),
            asksForRelations || !changed.isEmpty(),
            names(uses.named().stream().filter(type -> Traits.has(type, Trait.SPARSE)).toList()),
            isParallel,
            worlds(parameters),
            sharing.read(parameters, changed, returned),
            returned,
            thrown(),
            components(parameters, returned),
            reached(parameters),
            annotation.bool("vectorised", false),
            event,
            annotation.bool("replays", true),
            event != null || (!selects && parameters.stream().anyMatch(Parameter::isSingleton)));
    checkMatches(system, !complete || selects || system.takesTurns());
    turns.check(system);
    new Limits(problems).checkSystem(system, label, Site.of(method));
    return problems.anySince(mark) ? null : system;
  }

  private void checkOneEntity(
      Parameter parameter, VariableElement declared, List<Parameter> before) {
    if (parameter.role() == Role.ENTITY && before.stream().anyMatch(p -> p.role() == Role.ENTITY)) {
      problems.add(
          declared,
          Fault.PARAMETER,
          label
              + " already takes the current Entity, which "
              + parameter.name()
              + " would be too. Mark the one that the caller passes with @Arg.");
    }
  }

  /** One with a problem of its own has no model, and holds the system back. */
  private List<ComponentModel> components(
      List<Parameter> parameters, @Nullable ClassName returned) {
    return uses.named().stream()
        .filter(
            type ->
                ClassName.get(type).equals(returned)
                    || parameters.stream().anyMatch(p -> ClassName.get(type).equals(p.component())))
        .flatMap(type -> Stream.ofNullable(uses.compilation().model(type)))
        .toList();
  }

  private List<ComponentModel> reached(List<Parameter> parameters) {
    return uses.named().stream()
        .filter(
            type ->
                parameters.stream()
                    .anyMatch(
                        p -> p.role() == Role.ACCESS && ClassName.get(type).equals(p.reached())))
        .flatMap(type -> Stream.ofNullable(uses.compilation().model(type)))
        .filter(
            model ->
                !model.is(Trait.SINGLETON) && !model.is(Trait.RELATION) && !model.is(Trait.EVENT))
        .toList();
  }

  private Worlds worlds(List<Parameter> parameters) {
    Predicate<Worlds> isTaken =
        worlds ->
            parameters.stream()
                .anyMatch(p -> p.role() == Role.WORLD && p.type().equals(worlds.type()));
    List<String> obstacles = new ArrayList<>();
    for (TypeElement type : uses.named()) {
      ComponentModel component = uses.compilation().model(type);
      if (component == null || !(component.isFixable() || component.is(Trait.EVENT))) {
        obstacles.add(type.getSimpleName().toString());
      }
    }
    if (isTaken.test(Worlds.GROWING)) {
      obstacles.add("a World parameter");
    }
    if (!isTaken.test(Worlds.FIXED)) {
      return obstacles.isEmpty() ? Worlds.ANY : Worlds.GROWING;
    }
    if (!obstacles.isEmpty()) {
      problems.add(
          method,
          Fault.NOT_FIXED,
          "%s takes a FixedWorld, on which it cannot have %s. Remove that, or take a World alone."
              .formatted(label, String.join(" or ", obstacles)));
    }
    return Worlds.FIXED;
  }

  private void checkCallable() {
    if (!TypeFacts.isVisible(method, uses.packageName())) {
      problems.add(
          method,
          Fault.INACCESSIBLE,
          label
              + " is private, or inside a private type, so the generated loop cannot call it."
              + " Remove `private`.");
    }
    if (!method.getTypeParameters().isEmpty()
        || (!isStatic() && TypeFacts.mentionsTypeVariable(owner.asType()))) {
      problems.add(
          method,
          Fault.GENERIC,
          label
              + " is generic, or an instance method of a generic type. Remove the type parameters,"
              + " or call it from a @ForEach method that has none.");
    }
  }

  private void checkMatches(SystemModel system, boolean mayBeCalled) {
    for (ClassName excluded : system.without()) {
      if (system.required().contains(excluded)) {
        matchesNothing("it both needs and excludes " + excluded.simpleName() + ". Remove one.");
      }
    }
    if (!system.anyOf().isEmpty() && system.without().containsAll(system.anyOf())) {
      matchesNothing("`without` excludes every component of `anyOf`. Remove one from `without`.");
    }
    for (Parameter parameter : system.parameters()) {
      ClassName component = parameter.component();
      if (parameter.optional() && component != null) {
        checkOptional(parameter.name(), component, system);
      }
    }
    if (!mayBeCalled) {
      problems.add(
          method,
          Fault.MATCHES_NOTHING,
          label
              + " names no component, so there is nothing to match. Take a component's ref, view or"
              + " record, or the Entity, or add `with`; and check that each record has @Component.");
    }
  }

  private void checkOptional(String name, ClassName component, SystemModel system) {
    String parameter = "@Maybe parameter " + name + " of " + label;
    if (system.without().contains(component)) {
      problems.add(
          method,
          Fault.PARAMETER,
          parameter + " would always be null, since `without` excludes it. Remove one.");
    } else if (system.required().contains(component)) {
      problems.add(
          method,
          Fault.PARAMETER,
          parameter
              + " would never be null, since the method also needs or returns "
              + component.simpleName()
              + ". Remove @Maybe, or write through a @Maybe ref alone.");
    }
  }

  private void matchesNothing(String why) {
    problems.add(method, Fault.MATCHES_NOTHING, label + " can match no entity: " + why);
  }

  private @Nullable ClassName returned() {
    TypeMirror type = method.getReturnType();
    if (type.getKind() == TypeKind.VOID || !Unresolved.check(type, Site.of(method), problems)) {
      return null;
    }
    if (!ComponentUses.isComponent(type)) {
      problems.add(
          method,
          Fault.NOT_A_COMPONENT,
          label
              + " returns "
              + type
              + ", which has nowhere to go. Return void or a component."
              + (Kotlin.declares(owner)
                  ? " kapt infers no type from a ref or a view, so write the type out, or use braces."
                  : ""));
      return null;
    }
    TypeElement component = uses.check(type, Site.of(method));
    return component == null ? null : ClassName.get(component);
  }

  private List<TypeElement> filter(String name, Trait... allowed) {
    Set<TypeElement> components = new LinkedHashSet<>();
    for (Annotation.ClassLiteral listed : annotation.classes(name)) {
      TypeElement component = uses.check(listed.type(), listed.site(), allowed);
      if (component != null) {
        components.add(component);
      }
    }
    return List.copyOf(components);
  }

  private List<ClassName> changed() {
    List<TypeElement> changed = filter("changed");
    for (TypeElement component : changed) {
      if (!Traits.has(component, Trait.TRACKED)) {
        problems.add(
            annotation.site("changed"),
            Fault.KIND,
            label
                + " asks for changes to "
                + component.getSimpleName()
                + ", which are not recorded. Give it @Component(tracked = true).");
      }
    }
    if (annotation.states("afterRestore") && annotation.classes("changed").isEmpty()) {
      problems.add(
          annotation.site("afterRestore"),
          Fault.KIND,
          label + " visits every row anyway. Add `changed`, or remove `afterRestore`.");
    }
    return names(changed);
  }

  private static List<ClassName> names(List<TypeElement> types) {
    return types.stream().map(ClassName::get).toList();
  }

  private List<TypeName> thrown() {
    Site site = Site.of(method);
    List<TypeName> thrown = new ArrayList<>();
    for (TypeMirror type : method.getThrownTypes()) {
      if (Unresolved.check(type, site, problems)) {
        TypeFacts.checkVisible(type, uses.packageName(), site, problems);
        new JavaRules(uses.compilation(), problems).checkThrown(type, method);
        thrown.add(TypeName.get(type));
      }
    }
    return thrown;
  }

  private boolean isStatic() {
    return method.getModifiers().contains(Modifier.STATIC);
  }

  private boolean isOverloaded() {
    return ElementFilter.methodsIn(uses.compilation().elements().getAllMembers(owner)).stream()
            .filter(other -> other.getSimpleName().contentEquals(method.getSimpleName()))
            .count()
        > 1;
  }

  /** Generic varargs become a plain array, which draws no heap-pollution warning. */
  private boolean isVarargs(List<Parameter> parameters) {
    return method.isVarArgs()
        && !parameters.isEmpty()
        && !parameters.get(parameters.size() - 1).type().toString().contains("<");
  }
}
