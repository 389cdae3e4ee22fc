package dev.lanes.ecs.processor.emit;

import static javax.lang.model.element.Modifier.FINAL;
import static javax.lang.model.element.Modifier.PRIVATE;
import static javax.lang.model.element.Modifier.PUBLIC;
import static javax.lang.model.element.Modifier.STATIC;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeSpec;
import dev.lanes.ecs.processor.model.FixedModel;
import dev.lanes.ecs.processor.model.GeneratedNames;
import dev.lanes.ecs.processor.model.RuntimeTypes;
import dev.lanes.ecs.processor.model.SchemaModel;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import javax.lang.model.element.Modifier;

/** Emits {@code GameSchema}, and for a fixed schema {@code GameLayout}. */
public final class SchemaEmitter {
  private SchemaEmitter() {}

  public static List<TypeSpec> emit(SchemaModel schema) {
    FixedModel fixed = schema.fixed();
    return fixed == null
        ? List.of(schema(schema, RuntimeTypes.WORLD_SCHEMA, arguments(schema)).build())
        : List.of(
            schema(schema, RuntimeTypes.FIXED_SCHEMA, fixedArguments(schema, fixed))
                .addMethods(fixedFactories())
                .build(),
            LayoutEmitter.emit(fixed));
  }

  private static List<CodeBlock> arguments(SchemaModel schema) {
    List<CodeBlock> arguments = new ArrayList<>();
    arguments.add(Code.string(schema.type().simpleName()));
    arguments.add(CodeBlock.of("$L", schema.version()));
    for (ClassName component : schema.components()) {
      arguments.add(CodeBlock.of("$T.BINDING", new GeneratedNames(component).pool()));
    }
    return arguments;
  }

  private static List<CodeBlock> fixedArguments(SchemaModel schema, FixedModel fixed) {
    List<CodeBlock> arguments = new ArrayList<>();
    arguments.add(CodeBlock.of("$L", schema.version()));
    arguments.add(CodeBlock.of("$T.LAYOUT", new GeneratedNames(schema.type()).layout()));
    List<CodeBlock> events =
        schema.components().stream()
            .filter(
                type ->
                    fixed.sections().stream()
                        .noneMatch(section -> section.component().type().equals(type)))
            .map(event -> CodeBlock.of("$T.BINDING", new GeneratedNames(event).pool()))
            .toList();
    if (!events.isEmpty()) {
      arguments.add(CodeBlock.of("$T.of($L)", List.class, Code.list(events)));
    }
    fixed.sections().stream()
        .sorted(
            Comparator.comparingInt(
                section -> schema.components().indexOf(section.component().type())))
        .map(
            section ->
                CodeBlock.of(
                    "new $T($T.BINDING, $L, $L, $L)",
                    RuntimeTypes.FIXED_LAYOUT.nestedClass("Section"),
                    section.component().names().pool(),
                    Code.hex(section.row().hash()),
                    section.bit(),
                    section.offset()))
        .forEach(arguments::add);
    return arguments;
  }

  private static List<MethodSpec> fixedFactories() {
    return List.of(
        fixedFactory("newFixedWorld", "Returns a new, empty fixed world.")
            .addStatement("return new $T(INSTANCE)", RuntimeTypes.FIXED_WORLD)
            .build(),
        fixedFactory(
                "newFixedWorld",
                "Returns a new, empty fixed world in a buffer, which it overwrites.")
            .addParameter(ByteBuffer.class, "buffer")
            .addStatement("return new $T(INSTANCE, buffer)", RuntimeTypes.FIXED_WORLD)
            .build(),
        fixedFactory(
                "wrapFixedWorld",
                "Returns a fixed world that works in place on the state in a buffer.")
            .addParameter(ByteBuffer.class, "state")
            .addStatement("return $T.wrap(INSTANCE, state)", RuntimeTypes.FIXED_WORLD)
            .build());
  }

  private static MethodSpec.Builder fixedFactory(String name, String doc) {
    return MethodSpec.methodBuilder(name)
        .addJavadoc("$L\n", doc)
        .addModifiers(PUBLIC, STATIC)
        .returns(RuntimeTypes.FIXED_WORLD);
  }

  private static TypeSpec.Builder schema(
      SchemaModel schema, ClassName base, List<CodeBlock> arguments) {
    ClassName name = new GeneratedNames(schema.type()).schema();
    return Code.topLevel(TypeSpec.classBuilder(name), schema.isPublic())
        .addModifiers(FINAL)
        .addJavadoc("The components that {@code $L} lists.\n", schema.type().simpleName())
        .superclass(base)
        .addField(
            FieldSpec.builder(name, "INSTANCE", PUBLIC, STATIC, FINAL)
                .addJavadoc("The schema, for loading saves and for listing its fields.\n")
                .initializer("new $T()", name)
                .build())
        .addMethod(
            MethodSpec.constructorBuilder()
                .addModifiers(PRIVATE)
                .addStatement("super(\n$L)", CodeBlock.join(arguments, ",\n"))
                .addCode(StampEmitter.checks(schema.stamps().stream()))
                .build())
        .addMethod(
            MethodSpec.methodBuilder("newWorld")
                .addJavadoc("Returns a new, empty world.\n")
                .addModifiers(PUBLIC, STATIC)
                .returns(RuntimeTypes.WORLD)
                .addStatement("return new $T(INSTANCE)", RuntimeTypes.WORLD)
                .build())
        .addMethods(schema.steps().isEmpty() ? List.of() : List.of(migrations(schema)));
  }

  private static MethodSpec migrations(SchemaModel schema) {
    List<CodeBlock> steps = new ArrayList<>();
    for (SchemaModel.Step step : schema.steps()) {
      steps.add(
          CodeBlock.of(
              "new $T($L, $L, $T::$N)",
              RuntimeTypes.MIGRATION_STEP,
              step.from(),
              Code.string(step.method()),
              schema.type(),
              step.method()));
    }
    return MethodSpec.methodBuilder("migrations")
        .addAnnotation(Override.class)
        .addModifiers(Modifier.PROTECTED)
        .returns(ParameterizedTypeName.get(ClassName.get(List.class), RuntimeTypes.MIGRATION_STEP))
        .addStatement("return $T.of(\n$L)", List.class, CodeBlock.join(steps, ",\n"))
        .build();
  }
}
