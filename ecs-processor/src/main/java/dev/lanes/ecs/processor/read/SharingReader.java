package dev.lanes.ecs.processor.read;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import dev.lanes.ecs.annotations.Uses;
import dev.lanes.ecs.processor.model.ElementCall;
import dev.lanes.ecs.processor.model.GeneratedNames;
import dev.lanes.ecs.processor.model.RuntimeTypes;
import dev.lanes.ecs.processor.model.Sharing;
import dev.lanes.ecs.processor.model.SystemModel.Parameter;
import dev.lanes.ecs.processor.model.SystemModel.Role;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/**
 * Works out what a {@code @ForEach} method reads and writes, and whether it may be parallel.
 *
 * @param calls the methods that its body is seen to call on each parameter
 */
record SharingReader(
    ExecutableElement method, ComponentUses uses, String label, Map<String, Set<String>> calls) {
  private static final ClassName STRING = ClassName.get(String.class);

  Sharing read(List<Parameter> parameters, List<ClassName> changed, @Nullable ClassName returned) {
    Annotation declared = Annotation.on(method, Uses.class);
    Unresolved.check(declared, Site.of(method), uses.problems());
    Set<TypeName> declaredReads = listed(declared, "reads");
    Set<TypeName> reads = new LinkedHashSet<>(declaredReads);
    Set<TypeName> writes = listed(declared, "writes");
    reads.addAll(changed);
    if (returned != null) {
      writes.add(returned);
    }
    boolean reachesMore = !method.getModifiers().contains(Modifier.STATIC);
    for (Parameter parameter : parameters) {
      if (parameter.component() != null) {
        (parameter.role() == Role.REF ? writes : reads).add(parameter.component());
      } else if (parameter.reached() != null && !declaredReads.contains(parameter.reached())) {
        (parameter.role() != Role.LINKS || isSeenToWrite(parameter) ? writes : reads)
            .add(parameter.reached());
      } else if (parameter.role() == Role.RESOURCE
          && !declaredReads.contains(parameter.rawType())) {
        writes.add(parameter.rawType());
      }
      reachesMore |= parameter.component() == null && !isAccountedFor(parameter);
    }
    reads.removeAll(writes);
    return new Sharing(
        reachesMore && !declared.isPresent(),
        List.copyOf(reads),
        List.copyOf(writes),
        guard(parameters, reads));
  }

  /** Refuses the writes that the body shows, and returns the parameters to check as it runs. */
  private Set<String> guard(List<Parameter> parameters, Set<TypeName> reads) {
    Set<String> guarded = new HashSet<>();
    for (Parameter parameter : parameters) {
      ClassName reached = parameter.reached();
      if (reached == null || !reads.contains(reached)) {
        continue;
      }
      if (isSeenToWrite(parameter)) {
        uses.problems()
            .add(
                method,
                Fault.PARAMETER,
                "%s writes through %s, but its @Uses lists %s under `reads`, so other jobs may be reading it. List it under `writes`."
                    .formatted(label, parameter.name(), reached.simpleName()));
      } else if (parameter.role() == Role.ACCESS && canRefuseWrites(reached)) {
        guarded.add(parameter.name());
      }
    }
    return guarded;
  }

  private boolean isSeenToWrite(Parameter parameter) {
    if (parameter.role() == Role.SENDER) {
      return true;
    }
    Set<String> writers = new HashSet<>(Set.of("set"));
    uses.named().stream()
        .filter(type -> ClassName.get(type).equals(parameter.reached()))
        .flatMap(type -> Stream.ofNullable(uses.compilation().model(type)))
        .forEach(
            component -> {
              component.accessors().forEach(accessor -> writers.add(accessor.setter()));
              component.collections().stream()
                  .flatMap(field -> ElementCall.of(field).stream())
                  .filter(ElementCall::isWrite)
                  .forEach(call -> writers.add(call.name()));
              component.accessors().forEach(accessor -> writers.remove(accessor.getter()));
            });
    return !Collections.disjoint(writers, calls.getOrDefault(parameter.name(), Set.of()));
  }

  /** One from a jar of the first release cannot. */
  private boolean canRefuseWrites(ClassName component) {
    TypeElement access = uses.compilation().find(new GeneratedNames(component).access(), method);
    return access != null
        && ElementFilter.methodsIn(access.getEnclosedElements()).stream()
            .filter(each -> each.getSimpleName().contentEquals(GeneratedNames.READ_BY))
            .flatMap(each -> each.getParameters().stream())
            .anyMatch(parameter -> TypeFacts.is(parameter.asType(), STRING));
  }

  /** Refuses what the threads of a parallel system would all write. */
  void checkParallel(List<Parameter> parameters) {
    for (Parameter parameter : parameters) {
      if (parameter.isSingleton() && parameter.role() == Role.REF) {
        uses.problems()
            .add(
                method,
                Fault.PARAMETER,
                label
                    + " is parallel, so its threads would all write the singleton "
                    + parameter.name()
                    + ". Take its view, or remove `parallel`.");
      }
    }
  }

  private static boolean isAccountedFor(Parameter parameter) {
    TypeName type = parameter.type();
    return switch (parameter.role()) {
      case ENTITY, SELF, COMMANDS, SENDER, ACCESS, LINKS -> true;
      case PASSED ->
          type.isPrimitive()
              || type.isBoxedPrimitive()
              || type.equals(STRING)
              || type.equals(RuntimeTypes.ENTITY);
      case REF, VIEW, RECORD, WORLD, SPAWNER, RESOURCE -> false;
    };
  }

  private Set<TypeName> listed(Annotation declared, String key) {
    Set<TypeName> types = new LinkedHashSet<>();
    for (Annotation.ClassLiteral listed : declared.classes(key)) {
      TypeFacts.checkVisible(listed.type(), uses.packageName(), listed.site(), uses.problems());
      types.add(TypeName.get(uses.compilation().types().erasure(listed.type())));
    }
    return types;
  }
}
