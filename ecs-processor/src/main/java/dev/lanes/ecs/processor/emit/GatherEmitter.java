package dev.lanes.ecs.processor.emit;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import dev.lanes.ecs.processor.kernel.Input;
import dev.lanes.ecs.processor.model.DTypeRules;
import dev.lanes.ecs.processor.model.Medium;
import dev.lanes.ecs.processor.model.RuntimeTypes;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;

/** Emits the loops that copy what a kernel reads of other entities into lanes of its own. */
record GatherEmitter(KernelEmitter caller) {
  /** The rows for one call. They are copied again after an escape, which may write anywhere. */
  private static final int WINDOW = 256;

  boolean isNeeded() {
    return !gathered().isEmpty();
  }

  /** Returns an array for each input, and last one for the rows of the other entities. */
  CodeBlock newScratch() {
    List<CodeBlock> arrays =
        Stream.concat(gathered().stream().map(GatherEmitter::element), Stream.of(TypeName.INT))
            .map(type -> CodeBlock.of("new $T[$L]", type, WINDOW))
            .toList();
    return CodeBlock.of("new $T[] {$L}", Object.class, Code.list(arrays));
  }

  CodeBlock array(Input.Gathered input, String scratch) {
    return CodeBlock.of("($T[]) $L[$L]", element(input), scratch, gathered().indexOf(input));
  }

  /** Returns the statements that fill the scratch, from the current row to a new {@code limit}. */
  CodeBlock calls(String limit, String end) {
    CodeBlock.Builder code = CodeBlock.builder();
    if (!isNeeded()) {
      return code.build();
    }
    LoopScope scope = caller.scope();
    String row = scope.local("row");
    String scratch = scope.local("scratch");
    code.addStatement("int $1L = $2L - $3L < $4L ? $2L : $3L + $4L", limit, end, row, WINDOW)
        .addStatement("$T[] $L = $L.scratch()", Object.class, scratch, caller.field());
    for (Input.Reach reach : reaches()) {
      List<Object> arguments = new ArrayList<>();
      arguments.add(CodeBlock.of("$T.BINDING.locator($L)", pool(reach), scope.local("world")));
      arguments.addAll(List.of(caller.argument(reach.handle()), row, limit, scratch));
      if (isAlsoWritten(reach)) {
        arguments.add(scope.of(caller.rows().poolOf(reach.component())));
      }
      code.addStatement("$L($Z$L)", name(reach), Code.list(arguments));
    }
    return code.build();
  }

  List<MethodSpec> methods() {
    return reaches().stream().map(this::method).toList();
  }

  private MethodSpec method(Input.Reach reach) {
    ClassName pool = pool(reach);
    boolean isLane = reach.handle() instanceof Input.Lane;
    MethodSpec.Builder method =
        MethodSpec.methodBuilder(name(reach))
            .addModifiers(Modifier.PRIVATE, Modifier.STATIC)
            .addParameter(ParameterizedTypeName.get(RuntimeTypes.LOCATOR, pool), "locator")
            .addParameter(isLane ? ArrayTypeName.of(TypeName.LONG) : TypeName.LONG, "handle")
            .addParameter(TypeName.INT, "from")
            .addParameter(TypeName.INT, "to")
            .addParameter(Object[].class, "scratch")
            .addStatement("$T[] pools = locator.pools()", pool);
    if (isAlsoWritten(reach)) {
      method.addParameter(pool, "own");
    }
    List<Input.Gathered> inputs =
        gathered().stream().filter(each -> each.reach().equals(reach)).toList();
    method.addStatement("int count = to - from");
    if (isLane) {
      method.addCode(whileInOnePool(pool, inputs));
    }
    method
        .beginControlFlow("for (int i = $L; i < count; i++)", isLane ? "alike" : "0")
        .addStatement("long entity = $L", isLane ? "handle[from + i]" : "handle")
        .beginControlFlow("if (locator.has(entity))")
        .addStatement("$T pool = locator.pool(pools, entity)", pool)
        .addStatement("int at = locator.row(entity)");
    inputs.forEach(input -> method.addStatement(copy(input, value(input))));
    if (inputs.contains(new Input.Found(reach))) {
      method
          .nextControlFlow("else")
          .addStatement(copy(new Input.Found(reach), Input.Found.MISSING));
    }
    return method.endControlFlow().endControlFlow().build();
  }

  /** Most targets are of one archetype. A loop for each field is faster, as HotSpot spills less. */
  private CodeBlock whileInOnePool(ClassName pool, List<Input.Gathered> inputs) {
    CodeBlock.Builder code =
        CodeBlock.builder()
            .addStatement("int[] rows = (int[]) scratch[$L]", gathered().size())
            .addStatement("int alike = locator.rowsInOnePool(handle, from, to, rows)")
            .beginControlFlow("if (alike > 0)")
            .addStatement("$T pool = locator.pool(pools, handle[from])", pool);
    for (Input.Gathered input : inputs) {
      code.beginControlFlow("for (int i = 0; i < alike; i++)")
          .addStatement("int at = rows[i]")
          .addStatement(copy(input, value(input)))
          .endControlFlow();
    }
    return code.endControlFlow().build();
  }

  private CodeBlock copy(Input.Gathered input, Object value) {
    return CodeBlock.of("($L)[i] = $L", array(input, "scratch"), value);
  }

  private CodeBlock value(Input.Gathered input) {
    if (input instanceof Input.Far far) {
      return CodeBlock.of(
          "pool.$L($L)[at]", far.lane().accessor(), Code.list(far.lane().indexes()));
    }
    return isAlsoWritten(input.reach())
        ? CodeBlock.of(
            "pool == own && at >= from && at <= from + i ? $L : $L",
            Input.Found.OUTDATED,
            Input.Found.COPIED)
        : CodeBlock.of("$L", Input.Found.COPIED);
  }

  /** Returns whether the kernel writes to its own rows a field that it reads of these others. */
  private boolean isAlsoWritten(Input.Reach reach) {
    return caller.kernel().stores().keySet().stream()
        .anyMatch(
            stored ->
                stored instanceof Input.Lane lane
                    && gathered().contains(new Input.Far(reach, lane)));
  }

  private String name(Input.Reach reach) {
    return caller.gatherer() + reaches().indexOf(reach);
  }

  private List<Input.Reach> reaches() {
    return gathered().stream().map(Input.Gathered::reach).distinct().toList();
  }

  private List<Input.Gathered> gathered() {
    return caller.kernel().inputs().stream()
        .filter(Input.Gathered.class::isInstance)
        .map(Input.Gathered.class::cast)
        .toList();
  }

  private static ClassName pool(Input.Reach reach) {
    return Medium.LANES.pool(reach.component());
  }

  private static TypeName element(Input.Gathered input) {
    return DTypeRules.of(input.dtype()).lane();
  }
}
