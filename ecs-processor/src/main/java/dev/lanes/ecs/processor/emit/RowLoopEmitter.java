package dev.lanes.ecs.processor.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import dev.lanes.ecs.processor.model.RuntimeTypes;
import dev.lanes.ecs.processor.model.SystemModel;
import dev.lanes.ecs.processor.model.SystemModel.Parameter;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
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
  private final Medium medium;
  private final Map<Parameter, Boolean> present;
  private final String archetype;
  private final String row;
  private final Map<String, ClassName> passedPools = new LinkedHashMap<>();
  private final CodeBlock.Builder before = CodeBlock.builder();
  private final CodeBlock.Builder eachRow = CodeBlock.builder();
  private final CodeBlock.Builder after = CodeBlock.builder();

  /** {@code present} holds the optional parameters that the caller has already tested. */
  RowLoopEmitter(LoopScope scope, Medium medium, Map<Parameter, Boolean> present) {
    this.medium = medium;
    this.scope = scope;
    this.present = present;
    system = scope.system();
    archetype = scope.local("archetype");
    row = scope.local("row");
  }

  static CodeBlock poolOrNull(Parameter parameter, String archetype) {
    return CodeBlock.of(
        "$T.BINDING.poolOrNull($L)", Medium.LANES.pool(component(parameter)), archetype);
  }

  /** Returns the name and type of each pool that the emitted method takes from its caller. */
  Map<String, ClassName> passedPools() {
    return passedPools;
  }

  MethodSpec emit(String name) {
    List<CodeBlock> arguments = system.parameters().stream().map(this::argument).toList();
    Object receiver =
        system.isStatic() ? CodeBlock.of("$T", scope.owner()) : scope.local("receiver");
    CodeBlock call = CodeBlock.of("$L.$L($Z$L)", receiver, system.name(), Code.list(arguments));
    eachRow.addStatement(system.returned() == null ? call : writeBack(system.returned(), call));
    CodeBlock.Builder bounds = CodeBlock.builder();
    CodeBlock loop =
        medium == Medium.SLOTS
            ? overRuns()
            : beginLoop(bounds).add(eachRow.build()).endControlFlow().build();
    MethodSpec.Builder method =
        MethodSpec.methodBuilder(name)
            .addModifiers(Modifier.PRIVATE, Modifier.STATIC)
            .addParameters(scope.rowsParameters(medium))
            .addExceptions(system.thrown())
            .addCode(poolChecks())
            .addCode(bounds.build())
            .addCode(before.build());
    passedPools.forEach((pool, type) -> method.addParameter(type, pool));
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

  private CodeBlock poolChecks() {
    CodeBlock.Builder checks = CodeBlock.builder();
    if (!passedPools.isEmpty()) {
      checks.add("// Left to the loop, a null check can stop HotSpot from vectorising it.\n");
    }
    passedPools
        .keySet()
        .forEach(pool -> checks.addStatement("$T.requireNonNull($L)", Objects.class, pool));
    return checks.build();
  }

  private CodeBlock overRuns() {
    String batch = scope.local("batch");
    return CodeBlock.builder()
        .beginControlFlow("while ($L.nextRun())", batch)
        .addStatement("int $L = $L.to()", scope.local("end"), batch)
        .beginControlFlow(
            "for (int $1L = $2L.from(); $1L < $3L; $1L++)", row, batch, scope.local("end"))
        .add(eachRow.build())
        .endControlFlow()
        .endControlFlow()
        .build();
  }

  /** Returns the start of the loop, after adding the variables that it needs to {@code bounds}. */
  private CodeBlock.Builder beginLoop(CodeBlock.Builder bounds) {
    CodeBlock.Builder loop = CodeBlock.builder();
    if (!system.isBatched()) {
      String size = scope.local("size");
      bounds.addStatement("int $L = $L.size()", size, archetype);
      return loop.beginControlFlow("for (int $1L = 0; $1L < $2L; $1L++)", row, size);
    }
    String batch = scope.local("batch");
    String end = scope.local("end");
    String counter = system.filtersRows() ? scope.local("index") : row;
    bounds.addStatement("$T $L = $L.archetype()", RuntimeTypes.ARCHETYPE, archetype, batch);
    bounds.addStatement("int $L = $L.to()", end, batch);
    loop.beginControlFlow("for (int $1L = $2L.from(); $1L < $3L; $1L++)", counter, batch, end);
    if (system.filtersRows()) {
      bounds.addStatement("int[] $L = $L.rows()", scope.local("rows"), batch);
      loop.addStatement("int $L = $L[$L]", row, scope.local("rows"), counter);
    }
    return loop;
  }

  private CodeBlock argument(Parameter parameter) {
    if (!present.getOrDefault(parameter, true)) {
      return typed(parameter, "null");
    }
    boolean untested = parameter.optional() && !present.containsKey(parameter);
    return switch (parameter.role()) {
      case REF, VIEW -> cursor(parameter, untested);
      case RECORD -> record(parameter, untested);
      case ENTITY ->
          CodeBlock.of(
              "$L.entity($L)", medium == Medium.SLOTS ? scope.local("batch") : archetype, row);
      case COMMANDS -> declare(parameter, CodeBlock.of("$L.commands()", scope.local("batch")));
      case ACCESS ->
          declare(parameter, CodeBlock.of("$T.of($L)", parameter.type(), scope.local("world")));
      case LINKS ->
          declare(
              parameter,
              CodeBlock.of("$L.links($T.class)", scope.local("world"), parameter.reached()));
      case RESOURCE ->
          declare(
              parameter,
              CodeBlock.of("$L.resource($T.class)", scope.local("world"), parameter.rawType()));
      case WORLD -> typed(parameter, scope.of(parameter));
      case PASSED -> CodeBlock.of("$L", scope.of(parameter));
    };
  }

  private CodeBlock declare(Parameter parameter, CodeBlock value) {
    before.addStatement("$T $L = $L", parameter.type(), scope.of(parameter), value);
    return CodeBlock.of("$L", scope.of(parameter));
  }

  private CodeBlock cursor(Parameter parameter, boolean untested) {
    ClassName type = medium.cursor(component(parameter));
    String cursor = scope.of(parameter);
    String pool = declarePool(parameter, untested);
    // An archetype may lack the pool. A fixed world has it, but a slot may lack its row.
    boolean mayBeNull = untested && medium == Medium.LANES;
    before.addStatement("$T $L =$W$Lnew $T($L)", type, cursor, guard(pool, mayBeNull), type, pool);
    if (!parameter.isSingleton()) {
      moveCursor(eachRow, cursor, row, mayBeNull);
    }
    moveCursor(after, cursor, "-1", mayBeNull);
    return typed(
        parameter, untested && !mayBeNull ? "(" + guard(pool, true) + cursor + ")" : cursor);
  }

  private CodeBlock record(Parameter parameter, boolean untested) {
    String pool = declarePool(parameter, untested);
    List<String> at = List.of(parameter.isSingleton() ? "0" : row);
    return CodeBlock.of(
        "$L$L", guard(pool, untested), medium.wholeRow(component(parameter), "load", pool, at));
  }

  /** Returns the start of an expression that is null for an entity without the component. */
  private String guard(String pool, boolean isNeeded) {
    String isAbsent = medium == Medium.LANES ? pool + " == null" : "!" + pool + ".has(" + row + ")";
    return isNeeded ? isAbsent + " ? null : " : "";
  }

  private CodeBlock writeBack(ClassName component, CodeBlock call) {
    String pool = scope.local("written");
    declareOwnPool(medium.pool(component), pool);
    return medium.wholeRow(component, "store", pool, List.of(row, call));
  }

  private String declarePool(Parameter parameter, boolean untested) {
    ClassName type = medium.pool(component(parameter));
    String pool = scope.local(scope.of(parameter) + "Pool");
    if (medium == Medium.LANES && parameter.isSingleton()) {
      before.addStatement(
          "$1T $2L = $1T.BINDING.locator($3L).ownPool()", type, pool, scope.local("world"));
    } else if (medium == Medium.LANES && untested) {
      before.addStatement("$T $L = $L", type, pool, poolOrNull(parameter, archetype));
    } else {
      declareOwnPool(type, pool);
    }
    return pool;
  }

  /** Declares a pool that is known to be there. */
  private void declareOwnPool(ClassName type, String pool) {
    if (medium == Medium.LANES && !system.isBatched()) {
      passedPools.put(pool, type);
    } else {
      String owner = medium == Medium.LANES ? archetype : scope.local("world");
      before.addStatement("$1T $2L = $1T.of($3L)", type, pool, owner);
    }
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

  private static ClassName component(Parameter parameter) {
    return Objects.requireNonNull(parameter.component());
  }
}
