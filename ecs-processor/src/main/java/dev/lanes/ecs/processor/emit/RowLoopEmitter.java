package dev.lanes.ecs.processor.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import dev.lanes.ecs.processor.model.GeneratedNames;
import dev.lanes.ecs.processor.model.RuntimeTypes;
import dev.lanes.ecs.processor.model.SystemModel;
import dev.lanes.ecs.processor.model.SystemModel.Parameter;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import javax.lang.model.element.Modifier;

/**
 * Emits a system's loop over one archetype. Its refs are locals, made before the loop, so that
 * HotSpot removes them and sees plain array accesses that it can vectorise.
 */
final class RowLoopEmitter {
  private final LoopScope scope;
  private final SystemModel system;
  private final Map<Parameter, Boolean> present;
  private final String archetype;
  private final String row;
  private final CodeBlock.Builder before = CodeBlock.builder();
  private final CodeBlock.Builder eachRow = CodeBlock.builder();
  private final CodeBlock.Builder after = CodeBlock.builder();

  /** {@code present} holds the optional parameters that the caller has already tested. */
  RowLoopEmitter(LoopScope scope, Map<Parameter, Boolean> present) {
    this.scope = scope;
    this.present = present;
    system = scope.system();
    archetype = scope.local("archetype");
    row = scope.local("row");
  }

  static CodeBlock poolOrNull(Parameter parameter, String archetype) {
    return CodeBlock.of("$T.BINDING.poolOrNull($L)", names(parameter).pool(), archetype);
  }

  MethodSpec emit(String name) {
    List<CodeBlock> arguments = system.parameters().stream().map(this::argument).toList();
    Object receiver =
        system.isStatic() ? CodeBlock.of("$T", scope.owner()) : scope.local("receiver");
    CodeBlock call = CodeBlock.of("$L.$L($Z$L)", receiver, system.name(), Code.list(arguments));
    eachRow.addStatement(system.returned() == null ? call : writeBack(system.returned(), call));
    CodeBlock.Builder bounds = CodeBlock.builder();
    CodeBlock loop = beginLoop(bounds).add(eachRow.build()).endControlFlow().build();
    MethodSpec.Builder method =
        MethodSpec.methodBuilder(name)
            .addModifiers(Modifier.PRIVATE, Modifier.STATIC)
            .addParameters(scope.rowsParameters())
            .addExceptions(system.thrown())
            .addCode(bounds.build())
            .addCode(before.build());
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
      case ENTITY -> CodeBlock.of("$L.entity($L)", archetype, row);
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
      case WORLD, PASSED -> CodeBlock.of("$L", scope.of(parameter));
    };
  }

  private CodeBlock declare(Parameter parameter, CodeBlock value) {
    before.addStatement("$T $L = $L", parameter.type(), scope.of(parameter), value);
    return CodeBlock.of("$L", scope.of(parameter));
  }

  private CodeBlock cursor(Parameter parameter, boolean untested) {
    ClassName type = names(parameter).cursor();
    String cursor = scope.of(parameter);
    String pool = declarePool(parameter, untested);
    String guard = untested ? pool + " == null ? null : " : "";
    before.addStatement("$T $L =$W$Lnew $T($L)", type, cursor, guard, type, pool);
    if (!parameter.isSingleton()) {
      moveCursor(eachRow, cursor, row, untested);
    }
    moveCursor(after, cursor, "-1", untested);
    return typed(parameter, cursor);
  }

  private CodeBlock record(Parameter parameter, boolean untested) {
    String pool = declarePool(parameter, untested);
    String guard = untested ? pool + " == null ? null : " : "";
    return CodeBlock.of(
        "$L$T.BINDING.load($L, $L)",
        guard,
        names(parameter).pool(),
        pool,
        parameter.isSingleton() ? "0" : row);
  }

  private CodeBlock writeBack(ClassName component, CodeBlock call) {
    ClassName type = new GeneratedNames(component).pool();
    String pool = scope.local("written");
    before.addStatement("$T $L = $T.of($L)", type, pool, type, archetype);
    return CodeBlock.of("$T.BINDING.store($L, $L,$W$L)", type, pool, row, call);
  }

  private String declarePool(Parameter parameter, boolean untested) {
    ClassName type = names(parameter).pool();
    String pool = scope.local(scope.of(parameter) + "Pool");
    CodeBlock found =
        untested ? poolOrNull(parameter, archetype) : CodeBlock.of("$T.of($L)", type, archetype);
    before.addStatement(
        "$T $L = $L",
        type,
        pool,
        parameter.isSingleton()
            ? CodeBlock.of("$T.BINDING.locator($L).ownPool()", type, scope.local("world"))
            : found);
    return pool;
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

  private static GeneratedNames names(Parameter parameter) {
    return new GeneratedNames(Objects.requireNonNull(parameter.component()));
  }
}
