package dev.lanes.ecs.processor.emit;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.NameAllocator;
import com.palantir.javapoet.ParameterSpec;
import dev.lanes.ecs.processor.model.Identifiers;
import dev.lanes.ecs.processor.model.RuntimeTypes;
import dev.lanes.ecs.processor.model.SystemModel;
import dev.lanes.ecs.processor.model.SystemModel.Parameter;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javax.lang.model.element.Modifier;

/** Emits one system's public method, which loops over archetypes, and the row loops it calls. */
final class LoopEmitter {
  /**
   * HotSpot cannot remove a ref that may be null, so each mix of present and absent gets its own
   * row loop. That doubles the code each time; further parameters are tested per row.
   */
  private static final int MAX_SPECIALISED_OPTIONALS = 3;

  private final LoopScope scope;
  private final SystemModel system;
  private final NameAllocator methodNames;
  private final List<MethodSpec> rowLoops = new ArrayList<>();

  LoopEmitter(LoopScope scope, NameAllocator methodNames) {
    this.scope = scope;
    this.methodNames = methodNames;
    system = scope.system();
  }

  List<MethodSpec> emit(String query) {
    String loop = scope.local("loop");
    List<Parameter> optionals =
        system.parameters().stream()
            .filter(Parameter::optional)
            .limit(MAX_SPECIALISED_OPTIONALS)
            .toList();
    CodeBlock visit = dispatch(optionals, Map.of(), system.name() + "Rows");
    boolean isBatched = system.isBatched();
    MethodSpec entry =
        MethodSpec.methodBuilder(system.name())
            .addJavadoc(
                "Runs {@code $L.$L} on each matching entity.\n",
                scope.owner().simpleName(),
                system.name())
            .addModifiers(Modifier.PUBLIC, Modifier.STATIC)
            .addParameters(scope.callerParameters())
            .varargs(system.isVarargs())
            .addExceptions(system.thrown())
            .addStatement(
                "$T $L = $L.$L($L)",
                isBatched ? RuntimeTypes.BATCH_LOOP : RuntimeTypes.LOOP,
                loop,
                query,
                isBatched ? "beginBatches" : "begin",
                scope.local("world"))
            .beginControlFlow("try")
            .addCode(isBatched ? overBatches(loop, visit) : overArchetypes(loop, visit))
            .nextControlFlow("finally")
            .addStatement("$L.end()", loop)
            .endControlFlow()
            .build();
    List<MethodSpec> methods = new ArrayList<>(List.of(entry));
    methods.addAll(rowLoops);
    return methods;
  }

  private CodeBlock overArchetypes(String loop, CodeBlock visit) {
    String archetype = scope.local("archetype");
    return CodeBlock.builder()
        .beginControlFlow("for ($T $L : $L.matches())", RuntimeTypes.ARCHETYPE, archetype, loop)
        .beginControlFlow("if ($L.size() > 0)", archetype)
        .add(visit)
        .endControlFlow()
        .endControlFlow()
        .build();
  }

  private CodeBlock overBatches(String loop, CodeBlock visit) {
    String batch = scope.local("batch");
    CodeBlock.Builder code = CodeBlock.builder();
    if (system.isParallel()) {
      code.beginControlFlow("if ($L.isWorthSplitting())", loop)
          .add("$L.split($L -> {\n$>$L$<});\n", loop, batch, visit)
          .nextControlFlow("else");
    }
    code.beginControlFlow(
            "for ($1T $2L = $3L.next(); $2L != null; $2L = $3L.next())",
            RuntimeTypes.BATCH,
            batch,
            loop)
        .add(visit)
        .endControlFlow();
    if (system.isParallel()) {
      code.endControlFlow();
    }
    return code.addStatement("$L.succeed()", loop).build();
  }

  /** Returns the code that tests the undecided optionals and calls the row loop that fits. */
  private CodeBlock dispatch(
      List<Parameter> undecided, Map<Parameter, Boolean> present, String name) {
    if (undecided.isEmpty()) {
      MethodSpec rows = new RowLoopEmitter(scope, present).emit(methodNames.newName(name));
      rowLoops.add(rows);
      List<String> arguments = rows.parameters().stream().map(ParameterSpec::name).toList();
      return CodeBlock.builder().addStatement("$N($L)", rows, Code.list(arguments)).build();
    }
    Parameter next = undecided.get(0);
    List<Parameter> rest = undecided.subList(1, undecided.size());
    String withName = name + "With" + Identifiers.capitalize(next.name());
    return CodeBlock.builder()
        .beginControlFlow(
            "if ($L != null)",
            RowLoopEmitter.poolOrNull(
                next,
                system.isBatched()
                    ? scope.local("batch") + ".archetype()"
                    : scope.local("archetype")))
        .add(dispatch(rest, decided(present, next, true), withName))
        .nextControlFlow("else")
        .add(dispatch(rest, decided(present, next, false), name))
        .endControlFlow()
        .build();
  }

  private static Map<Parameter, Boolean> decided(
      Map<Parameter, Boolean> present, Parameter parameter, boolean isPresent) {
    Map<Parameter, Boolean> more = new LinkedHashMap<>(present);
    more.put(parameter, isPresent);
    return more;
  }
}
