package dev.lanes.ecs.processor.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.NameAllocator;
import com.palantir.javapoet.ParameterSpec;
import dev.lanes.ecs.processor.model.Identifiers;
import dev.lanes.ecs.processor.model.RuntimeTypes;
import dev.lanes.ecs.processor.model.SystemModel;
import dev.lanes.ecs.processor.model.SystemModel.Parameter;
import dev.lanes.ecs.processor.model.Worlds;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javax.lang.model.element.Modifier;

/**
 * Emits one system's public method, its loop for each kind of world, and the row loops it calls.
 */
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

  /** The type of each pool that some row loop takes, by the name of its parameter. */
  private final Map<String, ClassName> passedPools = new LinkedHashMap<>();

  LoopEmitter(LoopScope scope, NameAllocator methodNames) {
    this.scope = scope;
    this.methodNames = methodNames;
    system = scope.system();
  }

  /** Returns the public method, and then the private ones. */
  List<MethodSpec> emit(String query) {
    MethodSpec.Builder entry =
        MethodSpec.methodBuilder(system.name())
            .addJavadoc(
                "Runs {@code $L.$L} on each matching entity.\n",
                scope.owner().simpleName(),
                system.name())
            .addModifiers(Modifier.PUBLIC, Modifier.STATIC)
            .addParameters(scope.callerParameters())
            .varargs(system.isVarargs())
            .addExceptions(system.thrown());
    if (system.worlds() == Worlds.ANY) {
      entry
          .beginControlFlow("if ($L instanceof $T)", scope.local("world"), RuntimeTypes.WORLD)
          .addStatement(onOneKind(query, Medium.LANES, "InWorld"))
          .nextControlFlow("else")
          .addStatement(onOneKind(query, Medium.SLOTS, "InFixedWorld"))
          .endControlFlow();
    } else {
      entry.addCode(loop(query, system.worlds() == Worlds.FIXED ? Medium.SLOTS : Medium.LANES));
    }
    List<MethodSpec> methods = new ArrayList<>(List.of(entry.build()));
    methods.addAll(rowLoops);
    return methods;
  }

  /** Adds the method for one kind of world, and returns a call of it. */
  private CodeBlock onOneKind(String query, Medium medium, String suffix) {
    int position = rowLoops.size();
    MethodSpec method =
        MethodSpec.methodBuilder(methodNames.newName(system.name() + suffix))
            .addModifiers(Modifier.PRIVATE, Modifier.STATIC)
            .addParameters(scope.callerParameters(medium))
            .addExceptions(system.thrown())
            .addCode(loop(query, medium))
            .build();
    rowLoops.add(position, method);
    CodeBlock cast =
        medium == Medium.LANES ? CodeBlock.of("($T) ", RuntimeTypes.WORLD) : CodeBlock.of("");
    return CodeBlock.of("$N($L$L)", method, cast, arguments(method));
  }

  private CodeBlock loop(String query, Medium medium) {
    String loop = scope.local("loop");
    String world = scope.local("world");
    CodeBlock.Builder code = CodeBlock.builder();
    CodeBlock body;
    if (medium == Medium.SLOTS) {
      code.addStatement(
          "$T<$T> $L = $L.beginSlots($L)",
          RuntimeTypes.BATCH_LOOP,
          RuntimeTypes.SLOT_BATCH,
          loop,
          query,
          world);
      body =
          overBatches(
              loop, RuntimeTypes.SLOT_BATCH, rowLoop(medium, Map.of(), system.name() + "Slots"));
    } else if (system.isBatched()) {
      code.addStatement(
          "$T<$T> $L = $L.beginBatches($L)",
          RuntimeTypes.BATCH_LOOP,
          RuntimeTypes.BATCH,
          loop,
          query,
          world);
      body = overBatches(loop, RuntimeTypes.BATCH, visitArchetype());
    } else {
      code.addStatement("$T $L = $L.begin($L)", RuntimeTypes.LOOP, loop, query, world);
      body = overArchetypes(loop, visitArchetype());
    }
    return code.beginControlFlow("try")
        .add(body)
        .nextControlFlow("finally")
        .addStatement("$L.end()", loop)
        .endControlFlow()
        .build();
  }

  private CodeBlock visitArchetype() {
    List<Parameter> optionals =
        system.parameters().stream()
            .filter(Parameter::optional)
            .limit(MAX_SPECIALISED_OPTIONALS)
            .toList();
    return dispatch(optionals, Map.of(), system.name() + "Rows");
  }

  /** Adds a row loop, and returns the statement that calls it. */
  private CodeBlock rowLoop(Medium medium, Map<Parameter, Boolean> present, String name) {
    RowLoopEmitter emitter = new RowLoopEmitter(scope, medium, present);
    MethodSpec rows = emitter.emit(methodNames.newName(name));
    rowLoops.add(rows);
    passedPools.putAll(emitter.passedPools());
    List<String> arguments =
        rows.parameters().stream()
            .map(ParameterSpec::name)
            .map(each -> emitter.passedPools().containsKey(each) ? poolOfMatch(each) : each)
            .toList();
    return CodeBlock.builder().addStatement("$N($L)", rows, Code.list(arguments)).build();
  }

  private String poolOfMatch(String pool) {
    return "%s[%s[%s]]"
        .formatted(scope.local(pool + "s"), scope.local("indexes"), scope.local("match"));
  }

  private static CodeBlock arguments(MethodSpec method) {
    return Code.list(method.parameters().stream().map(ParameterSpec::name).toList());
  }

  private CodeBlock overArchetypes(String loop, CodeBlock visit) {
    String archetype = scope.local("archetype");
    String matches = scope.local("matches");
    String match = scope.local("match");
    CodeBlock.Builder code =
        CodeBlock.builder()
            .addStatement("$T[] $L = $L.matches()", RuntimeTypes.ARCHETYPE, matches, loop);
    if (!passedPools.isEmpty()) {
      code.addStatement("int[] $L = $L.poolIndexes()", scope.local("indexes"), loop);
    }
    passedPools.forEach(
        (pool, type) ->
            code.addStatement(
                "$1T[] $2L = $1T.BINDING.locator($3L).pools()",
                type,
                scope.local(pool + "s"),
                scope.local("world")));
    return code.beginControlFlow("for (int $1L = 0; $1L < $2L.length; $1L++)", match, matches)
        .addStatement("$T $L = $L[$L]", RuntimeTypes.ARCHETYPE, archetype, matches, match)
        .beginControlFlow("if ($L.size() > 0)", archetype)
        .add(visit)
        .endControlFlow()
        .endControlFlow()
        .build();
  }

  private CodeBlock overBatches(String loop, ClassName type, CodeBlock visit) {
    String batch = scope.local("batch");
    CodeBlock.Builder code = CodeBlock.builder();
    if (system.isParallel()) {
      code.beginControlFlow("if ($L.isWorthSplitting())", loop)
          .add("$L.split($L -> {\n$>$L$<});\n", loop, batch, visit)
          .nextControlFlow("else");
    }
    code.beginControlFlow(
            "for ($1T $2L = $3L.next(); $2L != null; $2L = $3L.next())", type, batch, loop)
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
      return rowLoop(Medium.LANES, present, name);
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
