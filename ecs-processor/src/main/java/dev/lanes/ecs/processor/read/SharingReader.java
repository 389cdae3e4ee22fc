package dev.lanes.ecs.processor.read;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import dev.lanes.ecs.annotations.Uses;
import dev.lanes.ecs.processor.model.RuntimeTypes;
import dev.lanes.ecs.processor.model.Sharing;
import dev.lanes.ecs.processor.model.SystemModel.Parameter;
import dev.lanes.ecs.processor.model.SystemModel.Role;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import org.jspecify.annotations.Nullable;

/** Works out what a {@code @ForEach} method reads and writes, and whether it may be parallel. */
record SharingReader(ExecutableElement method, ComponentUses uses, String label) {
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
        (parameter.role() == Role.ACCESS ? writes : reads).add(parameter.reached());
      } else if (parameter.role() == Role.RESOURCE
          && !declaredReads.contains(parameter.rawType())) {
        writes.add(parameter.rawType());
      }
      reachesMore |= parameter.component() == null && !isAccountedFor(parameter);
    }
    reads.removeAll(writes);
    return new Sharing(
        reachesMore && !declared.isPresent(), List.copyOf(reads), List.copyOf(writes));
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
      case ENTITY, COMMANDS, ACCESS, LINKS -> true;
      case PASSED ->
          type.isPrimitive()
              || type.isBoxedPrimitive()
              || type.equals(STRING)
              || type.equals(RuntimeTypes.ENTITY);
      case REF, VIEW, RECORD, WORLD, RESOURCE -> false;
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
