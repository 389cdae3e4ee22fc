package dev.lanes.ecs.processor.emit;

import static javax.lang.model.element.Modifier.FINAL;
import static javax.lang.model.element.Modifier.PRIVATE;
import static javax.lang.model.element.Modifier.PROTECTED;
import static javax.lang.model.element.Modifier.STATIC;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.lanes.ecs.annotations.DType;
import dev.lanes.ecs.processor.body.Type;
import dev.lanes.ecs.processor.kernel.Input;
import dev.lanes.ecs.processor.kernel.Kernel;
import dev.lanes.ecs.processor.model.Medium;
import dev.lanes.ecs.processor.model.RuntimeTypes;
import dev.lanes.ecs.processor.plan.Visit;
import java.util.ArrayList;
import java.util.List;

/**
 * Emits the Java that chooses a kernel and calls it.
 *
 * @param code the kernel's own class
 * @param field the name of the constant that stands for it
 * @param gatherer the name of the methods that copy what it reads of other entities
 */
record KernelEmitter(
    LoopScope scope,
    Visit.Rows rows,
    Kernel kernel,
    ClassName code,
    String field,
    String gatherer) {
  FieldSpec constant() {
    TypeSpec.Builder type =
        TypeSpec.anonymousClassBuilder(Code.string(scope.label()))
            .superclass(RuntimeTypes.KERNEL)
            .addMethod(
                hook("isCurrent", TypeName.BOOLEAN)
                    .addStatement("return $T.isCurrent()", code)
                    .build())
            .addMethod(hook("blockRows", TypeName.INT).addStatement("return $T.ROWS", code).build())
            .addMethod(
                hook("exercise", TypeName.INT)
                    .addStatement("return $T.exercise(end, tolerance)", code)
                    .addParameter(TypeName.INT, "end")
                    .addParameter(TypeName.INT, "tolerance")
                    .build());
    if (gathering().isNeeded()) {
      type.addMethod(
          hook("newScratch", ArrayTypeName.of(Object.class))
              .addStatement("return $L", gathering().newScratch())
              .build());
    }
    return FieldSpec.builder(RuntimeTypes.KERNEL, field, PRIVATE, STATIC, FINAL)
        .initializer("$L", type.build())
        .build();
  }

  /** Returns the statements that make one of two calls, over this many rows. */
  CodeBlock choose(CodeBlock count, CodeBlock vector, CodeBlock scalar) {
    List<CodeBlock> guards = new ArrayList<>();
    if (!scope.system().isStatic()) {
      // A subclass could override the system or a helper.
      guards.add(
          CodeBlock.of(
              "$1L != null && $1L.getClass() == $2T.class",
              scope.local("receiver"),
              scope.owner()));
    }
    kernel
        .assumptions()
        .present()
        .forEach(p -> guards.add(CodeBlock.of("$L != null", scope.of(p))));
    CodeBlock begin = CodeBlock.of("$L.begin($L)", field, count);
    String turn = scope.local("turn");
    return CodeBlock.builder()
        .addStatement(
            "long $L = $L",
            turn,
            guards.isEmpty()
                ? begin
                : CodeBlock.of("$L$W? $L : 0", CodeBlock.join(guards, "$W&& "), begin))
        .beginControlFlow("if (!$T.isTeaVm() && $L < 0)", RuntimeTypes.PLATFORM, turn)
        .add(vector)
        .nextControlFlow("else")
        .add(scalar)
        .endControlFlow()
        .addStatement("$L.end($L, $L)", field, turn, count)
        .build();
  }

  /** Returns the loop in which the kernel goes as far as it can, and the user's method a block. */
  CodeBlock alternate(String start, String end, CodeBlock eachRow) {
    String row = scope.local("row");
    String stop = scope.local("stop");
    List<Object> arguments = new ArrayList<>(kernel.inputs().stream().map(this::argument).toList());
    GatherEmitter gathering = gathering();
    String limit = gathering.isNeeded() ? scope.local("limit") : end;
    arguments.addAll(List.of(row, limit, 0));
    return CodeBlock.builder()
        .beginControlFlow("for (int $1L = $2L; $1L < $3L; )", row, start, end)
        .add(gathering.calls(limit, end))
        .addStatement("$L = $T.run($Z$L)", row, code, Code.list(arguments))
        .beginControlFlow(
            "for (int $1L = $2L.blockEnd($3L, $4L); $3L < $1L; $3L++)", stop, field, row, limit)
        .add(eachRow)
        .endControlFlow()
        .endControlFlow()
        .build();
  }

  GatherEmitter gathering() {
    return new GatherEmitter(this);
  }

  CodeBlock argument(Input input) {
    if (input instanceof Input.Gathered gathered) {
      return gathering().array(gathered, scope.local("scratch"));
    }
    if (input.equals(Input.GATE)) {
      return CodeBlock.of("$L", scope.local("gate"));
    }
    if (input instanceof Input.Lane lane) {
      return CodeBlock.of(
          "$L.$L($L)",
          scope.of(rows.poolOf(lane.component())),
          lane.accessor(),
          Code.list(lane.indexes()));
    }
    if (input instanceof Input.Marks marks) {
      return CodeBlock.of(
          "$T.writtenRows($T.BINDING, $L)",
          RuntimeTypes.KERNEL,
          Medium.LANES.pool(marks.component()),
          scope.local("archetype"));
    }
    Input.Source source = ((Input.Uniform) input).source();
    if (source instanceof Input.Cell cell) {
      String asInt = cell.lane().dtype() == DType.BOOL ? " ? 1 : 0" : "";
      return CodeBlock.of("$L[0]$L", argument(cell.lane()), asInt);
    }
    if (source instanceof Input.Passed passed) {
      String member = passed.member() == null ? "" : "." + passed.member() + "()";
      return asNumber(passed.type(), CodeBlock.of("$L$L", scope.of(passed.parameter()), member));
    }
    Input.Field read = (Input.Field) source;
    Object owner = read.isStatic() ? CodeBlock.of("$T", scope.owner()) : scope.local("receiver");
    return asNumber(read.type(), CodeBlock.of("$L.$L", owner, read.name()));
  }

  private static CodeBlock asNumber(Type type, CodeBlock value) {
    if (type instanceof Type.Enumeration) {
      return CodeBlock.of("$T.enumCode($L)", RuntimeTypes.VALUES, value);
    }
    return type == Type.Primitive.BOOLEAN ? CodeBlock.of("$L ? 1 : 0", value) : value;
  }

  private static MethodSpec.Builder hook(String name, TypeName returns) {
    return MethodSpec.methodBuilder(name)
        .addAnnotation(Override.class)
        .addModifiers(PROTECTED)
        .returns(returns);
  }
}
