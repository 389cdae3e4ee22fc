package dev.lanes.ecs.processor.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import dev.lanes.ecs.processor.model.GeneratedNames;
import dev.lanes.ecs.processor.model.Medium;
import dev.lanes.ecs.processor.model.RuntimeTypes;
import dev.lanes.ecs.processor.model.SystemModel;
import dev.lanes.ecs.processor.model.SystemModel.Parameter;
import dev.lanes.ecs.processor.plan.Binding;
import dev.lanes.ecs.processor.plan.Binding.Presence;
import dev.lanes.ecs.processor.plan.Pool;
import dev.lanes.ecs.processor.plan.RowSource;
import dev.lanes.ecs.processor.plan.Visit;
import java.util.List;
import java.util.Objects;
import javax.lang.model.element.Modifier;

/**
 * Emits a system's loop over one archetype, or over a fixed world's slots. Its refs are locals,
 * made before the loop, so that HotSpot removes them and sees plain array accesses that it can
 * vectorise.
 */
final class RowLoopEmitter {
  private final LoopScope scope;
  private final SystemModel system;
  private final Visit.Rows plan;
  private final Medium medium;
  private final String archetype;
  private final String batch;
  private final String row;
  private final CodeBlock.Builder before = CodeBlock.builder();
  private final CodeBlock.Builder eachRow = CodeBlock.builder();
  private final CodeBlock.Builder after = CodeBlock.builder();

  RowLoopEmitter(LoopScope scope, Visit.Rows plan) {
    this.scope = scope;
    this.plan = plan;
    system = scope.system();
    medium = plan.source().medium();
    archetype = scope.local("archetype");
    batch = scope.local("batch");
    row = scope.local("row");
    List<CodeBlock> arguments = plan.bindings().stream().map(this::argument).toList();
    Object receiver =
        system.isStatic() ? CodeBlock.of("$T", scope.owner()) : scope.local("receiver");
    CodeBlock call = CodeBlock.of("$L.$L($Z$L)", receiver, system.name(), Code.list(arguments));
    Pool written = plan.written();
    eachRow.addStatement(written == null ? call : wholeRow(written, "store", rowIn(written), call));
  }

  static CodeBlock poolOrNull(ClassName component, String archetype) {
    return CodeBlock.of("$T.BINDING.poolOrNull($L)", Medium.LANES.pool(component), archetype);
  }

  /** Returns the method that calls the user's on each row. */
  MethodSpec scalar(String name) {
    String counter = scope.local("index");
    CodeBlock visit = eachRow.build();
    return method(
        name,
        bounds(),
        switch (plan.source()) {
          case ARCHETYPES, RANGES -> count(row, visit);
          case LISTS ->
              count(
                  counter,
                  CodeBlock.of("int $L = $L[$L];\n$L", row, scope.local("rows"), counter, visit));
          case TURNS, SLOT_TURNS ->
              CodeBlock.builder()
                  .beginControlFlow(
                      "for (int $1L = $2L.take(); $1L >= 0; $1L = $2L.take())", row, batch)
                  .add(visit)
                  .endControlFlow()
                  .build();
          case SLOT_RUNS ->
              CodeBlock.builder()
                  .beginControlFlow("while ($L.nextRun())", batch)
                  .addStatement("int $L = $L.to()", end(), batch)
                  .add(count(row, visit))
                  .endControlFlow()
                  .build();
        });
  }

  /** Returns the method that calls the kernel, and the user's for what that leaves. */
  MethodSpec vector(String name, KernelEmitter kernel) {
    if (plan.source() != RowSource.LISTS) {
      return method(name, bounds(), kernel.alternate(start(), end(), eachRow.build()));
    }
    String gate = scope.local("gate");
    CodeBlock bounds =
        CodeBlock.builder()
            .addStatement("$T $L = $L.archetype()", RuntimeTypes.ARCHETYPE, archetype, batch)
            .addStatement("int $L = $L.gateTo()", end(), batch)
            .addStatement("boolean[] $L = $L.gate()", gate, batch)
            .build();
    CodeBlock visit =
        CodeBlock.builder()
            .beginControlFlow("if ($L[$L])", gate, row)
            .add(eachRow.build())
            .endControlFlow()
            .build();
    return method(name, bounds, kernel.alternate(batch + ".gateFrom()", end(), visit));
  }

  private MethodSpec method(String name, CodeBlock bounds, CodeBlock loop) {
    MethodSpec.Builder method =
        MethodSpec.methodBuilder(name)
            .addModifiers(Modifier.PRIVATE, Modifier.STATIC)
            .addParameters(scope.rowsParameters(plan.source()))
            .addExceptions(system.thrown());
    if (!plan.poolsFromCaller().isEmpty()) {
      method.addComment("Left to the loop, a null check can stop HotSpot from vectorising it.");
    }
    for (Pool pool : plan.poolsFromCaller()) {
      method
          .addParameter(medium.pool(pool.component()), scope.of(pool))
          .addStatement("$T.requireNonNull($L)", Objects.class, scope.of(pool));
    }
    method.addCode(bounds).addCode(before.build());
    if (after.isEmpty()) {
      return method.addCode(loop).build();
    }
    return method
        .beginControlFlow("try")
        .addCode(loop)
        .nextControlFlow("finally")
        .addComment("A ref that was kept now throws, rather than reach another entity.")
        .addCode(after.build())
        .endControlFlow()
        .build();
  }

  private CodeBlock bounds() {
    CodeBlock ofBatch =
        CodeBlock.of(
            "$1T $2L = $3L.archetype();\nint $4L = $3L.to();\n",
            RuntimeTypes.ARCHETYPE,
            archetype,
            batch,
            end());
    return switch (plan.source()) {
      case ARCHETYPES -> CodeBlock.of("int $L = $L.size();\n", end(), archetype);
      case RANGES -> ofBatch;
      case LISTS -> CodeBlock.of("$Lint[] $L = $L.rows();\n", ofBatch, scope.local("rows"), batch);
      case SLOT_RUNS, TURNS, SLOT_TURNS -> CodeBlock.of("");
    };
  }

  private CodeBlock count(String counter, CodeBlock body) {
    return CodeBlock.builder()
        .beginControlFlow("for (int $1L = $2L; $1L < $3L; $1L++)", counter, start(), end())
        .add(body)
        .endControlFlow()
        .build();
  }

  private String start() {
    return plan.source() == RowSource.ARCHETYPES ? "0" : batch + ".from()";
  }

  private String end() {
    return scope.local(plan.source() == RowSource.ARCHETYPES ? "size" : "end");
  }

  private CodeBlock argument(Binding binding) {
    Parameter parameter = binding.parameter();
    if (binding.presence() == Presence.NEVER) {
      return typed(parameter, "null");
    }
    String world = scope.local("world");
    return switch (parameter.role()) {
      case REF, VIEW -> cursor(binding, Objects.requireNonNull(binding.pool()));
      case RECORD -> record(binding, Objects.requireNonNull(binding.pool()));
      case ENTITY -> CodeBlock.of("$L.entity($L)", medium == Medium.SLOTS ? batch : archetype, row);
      case SELF ->
          CodeBlock.of("$L.entityBits($L)", medium == Medium.SLOTS ? batch : archetype, row);
      case SENDER ->
          declare(
              parameter,
              CodeBlock.of(
                  "$T.$L($L.commands())", parameter.type(), GeneratedNames.IN_SYSTEM, batch));
      case COMMANDS -> declare(parameter, CodeBlock.of("$L.commands()", batch));
      case ACCESS -> declare(parameter, access(parameter, world));
      case LINKS ->
          declare(parameter, CodeBlock.of("$L.links($T.class)", world, parameter.reached()));
      case RESOURCE ->
          declare(parameter, CodeBlock.of("$L.resource($T.class)", world, parameter.rawType()));
      case WORLD -> typed(parameter, world);
      case PASSED, SPAWNER -> CodeBlock.of("$L", scope.of(parameter));
    };
  }

  private CodeBlock access(Parameter parameter, String world) {
    CodeBlock access = CodeBlock.of("$T.of($L)", parameter.type(), world);
    return system.sharing().guarded().contains(parameter.name())
        ? CodeBlock.of("$L.$L($L)", access, GeneratedNames.READ_BY, Code.string(scope.label()))
        : access;
  }

  private CodeBlock declare(Parameter parameter, CodeBlock value) {
    before.addStatement("$T $L = $L", parameter.type(), scope.of(parameter), value);
    return CodeBlock.of("$L", scope.of(parameter));
  }

  private void declare(Pool pool) {
    ClassName type = mediumOf(pool).pool(pool.component());
    String world = scope.local("world");
    CodeBlock value =
        switch (pool.origin()) {
          case CALLER -> null;
          case ARCHETYPE -> CodeBlock.of("$T.of($L)", type, archetype);
          case ARCHETYPE_OR_NULL -> poolOrNull(pool.component(), archetype);
          case SINGLETON -> CodeBlock.of("$T.BINDING.locator($L).ownPool()", type, world);
          case SPARSE -> {
            before.addStatement(
                "$T<$T> $L = $T.BINDING.sparseSet($L)",
                RuntimeTypes.SPARSE_SET,
                type,
                setOf(pool),
                type,
                world);
            yield CodeBlock.of("$L.ownPool()", setOf(pool));
          }
          case FIXED_WORLD -> CodeBlock.of("$T.of($L)", type, world);
          case EVENTS -> CodeBlock.of("$L.pool($T.BINDING)", batch, type);
        };
    if (value != null) {
      before.addStatement("$T $L = $L", type, scope.of(pool), value);
    }
  }

  /** Returns the entity's row in a pool, having each pass look it up if the component is sparse. */
  private String rowIn(Pool pool) {
    if (pool.origin() == Pool.Origin.SPARSE) {
      eachRow.addStatement(
          "int $L = $L.rowOf($L, $L)", sparseRow(pool), setOf(pool), archetype, row);
      return sparseRow(pool);
    }
    return row;
  }

  private Medium mediumOf(Pool pool) {
    return pool.origin() == Pool.Origin.EVENTS ? Medium.LANES : medium;
  }

  private String sparseRow(Pool pool) {
    return scope.local(scope.of(pool) + "Row");
  }

  private String setOf(Pool pool) {
    return scope.local(scope.of(pool) + "Set");
  }

  private CodeBlock cursor(Binding binding, Pool pool) {
    Parameter parameter = binding.parameter();
    ClassName type = mediumOf(pool).cursor(pool.component());
    String cursor = scope.of(parameter);
    boolean mayBeNull = binding.presence() == Presence.WITH_POOL;
    String guard = guard(binding, pool);
    declare(pool);
    boolean isKept = keepsRefs() && parameter.isReusable() && mediumOf(pool) == Medium.LANES;
    CodeBlock made =
        isKept
            ? CodeBlock.of(
                "$T.$L($L.refs($L), $L, $L)",
                type,
                GeneratedNames.REUSE,
                batch,
                system.parameters().size(),
                system.parameters().indexOf(parameter),
                scope.of(pool))
            : CodeBlock.of("new $T($L)", type, scope.of(pool));
    before.addStatement("$T $L =$W$L$L", type, cursor, mayBeNull ? guard : "", made);
    if (!parameter.isSingleton()) {
      moveCursor(eachRow, cursor, rowIn(pool), mayBeNull);
    }
    if (isKept) {
      after.addStatement("$T.$L($L)", type, GeneratedNames.RELEASE, cursor);
    } else {
      moveCursor(after, cursor, "-1", mayBeNull);
    }
    return typed(parameter, guard.isEmpty() || mayBeNull ? cursor : "(" + guard + cursor + ")");
  }

  /**
   * HotSpot seldom inlines a system that queues calls or reads events, so new refs would be
   * garbage.
   */
  private boolean keepsRefs() {
    return plan.source().takesTurns() || (system.isBuffered() && medium == Medium.LANES);
  }

  private CodeBlock record(Binding binding, Pool pool) {
    String at = binding.parameter().isSingleton() ? "0" : rowIn(pool);
    return CodeBlock.of("$L$L", guard(binding, pool), wholeRow(pool, "load", at));
  }

  private CodeBlock wholeRow(Pool pool, String method, Object... arguments) {
    declare(pool);
    return RowCall.wholeRow(
        mediumOf(pool), pool.component(), method, scope.of(pool), List.of(arguments));
  }

  /** Returns the start of an expression that is null for an entity without the component. */
  private String guard(Binding binding, Pool pool) {
    return switch (binding.presence()) {
      case ALWAYS, NEVER -> "";
      case WITH_POOL -> scope.of(pool) + " == null ? null : ";
      case WITH_SPARSE_ROW -> sparseRow(pool) + " < 0 ? null : ";
      case WITH_ROW -> "!" + scope.of(pool) + ".has(" + row + ") ? null : ";
    };
  }

  private static void moveCursor(
      CodeBlock.Builder code, String cursor, String to, boolean mayBeNull) {
    if (mayBeNull) {
      code.beginControlFlow("if ($L != null)", cursor);
    }
    code.addStatement("$L.row = $L", cursor, to);
    if (mayBeNull) {
      code.endControlFlow();
    }
  }

  /** Casts where an overload of the user's method could otherwise be chosen. */
  private CodeBlock typed(Parameter parameter, String value) {
    return system.isOverloaded()
        ? CodeBlock.of("($T) $L", parameter.type(), value)
        : CodeBlock.of("$L", value);
  }
}
