package dev.lanes.ecs.processor.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.NameAllocator;
import com.palantir.javapoet.ParameterSpec;
import dev.lanes.ecs.processor.model.Medium;
import dev.lanes.ecs.processor.model.RuntimeTypes;
import dev.lanes.ecs.processor.model.SystemModel;
import dev.lanes.ecs.processor.plan.LoopPlan;
import dev.lanes.ecs.processor.plan.Pool;
import dev.lanes.ecs.processor.plan.RowSource;
import dev.lanes.ecs.processor.plan.Visit;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import javax.lang.model.element.Modifier;

/**
 * Emits one system's public method, its loop for each kind of world, and the row loops it calls.
 */
final class LoopEmitter {
  private final LoopScope scope;
  private final SystemModel system;
  private final NameAllocator methodNames;
  private final String query;
  private final Map<Visit.Rows, KernelEmitter> kernels;
  private final String loop;
  private final List<MethodSpec> helpers = new ArrayList<>();

  /** {@code kernels} has an emitter for each row loop that has a kernel. */
  LoopEmitter(
      LoopScope scope,
      NameAllocator methodNames,
      String query,
      Map<Visit.Rows, KernelEmitter> kernels) {
    this.kernels = kernels;
    this.scope = scope;
    this.methodNames = methodNames;
    this.query = query;
    system = scope.system();
    loop = scope.local("loop");
  }

  /** Returns the public method, and then the private ones. */
  List<MethodSpec> emit(List<LoopPlan> loops) {
    MethodSpec.Builder entry =
        MethodSpec.methodBuilder(system.name())
            .addJavadoc(
                "Runs {@code $L.$L} $L.\n", scope.owner().simpleName(), system.name(), calls())
            .addModifiers(Modifier.PUBLIC, Modifier.STATIC)
            .addParameters(scope.callerParameters())
            .varargs(system.isVarargs())
            .addExceptions(system.thrown());
    if (loops.size() == 1) {
      entry.addCode(loop(loops.get(0)));
    } else {
      entry
          .beginControlFlow("if ($L instanceof $T)", scope.local("world"), RuntimeTypes.WORLD)
          .addStatement(
              onOneKind(loops.get(0), "InWorld", CodeBlock.of("($T) ", RuntimeTypes.WORLD)))
          .nextControlFlow("else")
          .addStatement(onOneKind(loops.get(1), "InFixedWorld", CodeBlock.of("")))
          .endControlFlow();
    }
    List<MethodSpec> methods = new ArrayList<>(List.of(entry.build()));
    if (system.injectsSpawners()) {
      methods.add(injectingSpawners(methods.get(0)));
    }
    methods.addAll(helpers);
    return methods;
  }

  private String calls() {
    if (system.event() != null) {
      return "on each event that it has not yet seen";
    }
    return system.takesTurns() ? "once" : "on each matching entity";
  }

  private MethodSpec injectingSpawners(MethodSpec entry) {
    Set<String> spawners = scope.spawners();
    List<CodeBlock> arguments =
        entry.parameters().stream()
            .map(
                each ->
                    spawners.contains(each.name())
                        ? CodeBlock.of("$T.of($L)", each.type(), scope.local("world"))
                        : CodeBlock.of("$N", each))
            .toList();
    return MethodSpec.methodBuilder(system.name())
        .addJavadoc("As the other, with the world's spawners.\n")
        .addModifiers(Modifier.PUBLIC, Modifier.STATIC)
        .addParameters(
            entry.parameters().stream().filter(each -> !spawners.contains(each.name())).toList())
        .addExceptions(system.thrown())
        .addStatement("$N($L)", entry, Code.list(arguments))
        .build();
  }

  /** Adds the method for one kind of world, and returns a call of it. */
  private CodeBlock onOneKind(LoopPlan plan, String suffix, CodeBlock cast) {
    int position = helpers.size();
    MethodSpec method =
        MethodSpec.methodBuilder(methodNames.newName(system.name() + suffix))
            .addModifiers(Modifier.PRIVATE, Modifier.STATIC)
            .addParameters(scope.callerParameters(plan.source().medium()))
            .addExceptions(system.thrown())
            .addCode(loop(plan))
            .build();
    helpers.add(position, method);
    return CodeBlock.of("$N($L$L)", method, cast, Code.list(names(method.parameters())));
  }

  private CodeBlock loop(LoopPlan plan) {
    CodeBlock visit = visit(plan.visit(), plan.source());
    String world = scope.local("world");
    return switch (plan.source()) {
      case ARCHETYPES ->
          ended(
              CodeBlock.of("$T $L = $L.begin($L)", RuntimeTypes.LOOP, loop, query, world),
              overArchetypes(plan.handedPools(), visit));
      case RANGES, LISTS -> overBatches(RuntimeTypes.BATCH, "beginBatches", visit);
      case TURNS, SLOT_TURNS -> overBatches(RuntimeTypes.TURNS, "beginTurns", visit);
      case SLOT_RUNS -> overBatches(RuntimeTypes.SLOT_BATCH, "beginSlots", visit);
    };
  }

  private CodeBlock ended(CodeBlock begin, CodeBlock body) {
    return CodeBlock.builder()
        .addStatement(begin)
        .beginControlFlow("try")
        .add(body)
        .nextControlFlow("finally")
        .addStatement("$L.end()", loop)
        .endControlFlow()
        .build();
  }

  private CodeBlock overArchetypes(List<Pool> pools, CodeBlock visit) {
    String archetype = scope.local("archetype");
    String matches = scope.local("matches");
    String match = scope.local("match");
    CodeBlock.Builder code =
        CodeBlock.builder()
            .addStatement("$T[] $L = $L.matches()", RuntimeTypes.ARCHETYPE, matches, loop);
    if (!pools.isEmpty()) {
      code.addStatement("int[] $L = $L.poolIndexes()", scope.local("indexes"), loop);
    }
    for (Pool pool : pools) {
      code.addStatement(
          "$1T[] $2L = $1T.BINDING.locator($3L).pools()",
          Medium.LANES.pool(pool.component()),
          allOf(pool),
          scope.local("world"));
    }
    return code.beginControlFlow("for (int $1L = 0; $1L < $2L.length; $1L++)", match, matches)
        .addStatement("$T $L = $L[$L]", RuntimeTypes.ARCHETYPE, archetype, matches, match)
        .beginControlFlow("if ($L.size() > 0)", archetype)
        .add(visit)
        .endControlFlow()
        .endControlFlow()
        .build();
  }

  private CodeBlock overBatches(ClassName type, String begin, CodeBlock visit) {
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
    return ended(
        CodeBlock.of(
            "$T<$T> $L = $L.$L($L)",
            RuntimeTypes.BATCH_LOOP,
            type,
            loop,
            query,
            begin,
            scope.local("world")),
        code.addStatement("$L.succeed()", loop).build());
  }

  private CodeBlock visit(Visit visit, RowSource source) {
    if (!(visit instanceof Visit.Fork fork)) {
      return rowLoop((Visit.Rows) visit);
    }
    String archetype =
        source == RowSource.ARCHETYPES
            ? scope.local("archetype")
            : scope.local("batch") + ".archetype()";
    ClassName component = Objects.requireNonNull(fork.optional().component());
    return CodeBlock.builder()
        .beginControlFlow("if ($L != null)", RowLoopEmitter.poolOrNull(component, archetype))
        .add(visit(fork.present(), source))
        .nextControlFlow("else")
        .add(visit(fork.absent(), source))
        .endControlFlow()
        .build();
  }

  /** Adds a row loop, and returns the statement that calls it. */
  private CodeBlock rowLoop(Visit.Rows plan) {
    RowLoopEmitter rows = new RowLoopEmitter(scope, plan);
    CodeBlock scalar = call(rows.scalar(methodNames.newName(plan.name())), plan);
    KernelEmitter kernel = kernels.get(plan);
    if (kernel == null) {
      return scalar;
    }
    CodeBlock count =
        switch (plan.source()) {
          case ARCHETYPES -> CodeBlock.of("$L.size()", scope.local("archetype"));
          case RANGES, SLOT_RUNS -> CodeBlock.of("$1L.to() - $1L.from()", scope.local("batch"));
          case LISTS -> CodeBlock.of("$L.gatedRows()", scope.local("batch"));
          case TURNS, SLOT_TURNS -> throw new IllegalStateException("Turns have no kernel.");
        };
    MethodSpec vector = rows.vector(methodNames.newName(plan.name() + "ByKernel"), kernel);
    return kernel.choose(count, call(vector, plan), scalar);
  }

  private CodeBlock call(MethodSpec rows, Visit.Rows plan) {
    helpers.add(rows);
    List<String> arguments = new ArrayList<>(names(scope.rowsParameters(plan.source())));
    for (Pool pool : plan.poolsFromCaller()) {
      arguments.add(
          "%s[%s[%s]]".formatted(allOf(pool), scope.local("indexes"), scope.local("match")));
    }
    return CodeBlock.builder().addStatement("$N($L)", rows, Code.list(arguments)).build();
  }

  /** Returns the variable for the pools of every archetype. */
  private String allOf(Pool pool) {
    return scope.local(scope.of(pool) + "s");
  }

  private static List<String> names(List<ParameterSpec> parameters) {
    return parameters.stream().map(ParameterSpec::name).toList();
  }
}
