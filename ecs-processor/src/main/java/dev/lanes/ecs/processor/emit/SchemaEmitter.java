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
import dev.lanes.ecs.processor.model.GeneratedNames;
import dev.lanes.ecs.processor.model.RuntimeTypes;
import dev.lanes.ecs.processor.model.SchemaModel;
import java.util.ArrayList;
import java.util.List;

/** Emits {@code GameSchema}. */
public final class SchemaEmitter {
  private SchemaEmitter() {}

  public static TypeSpec emit(SchemaModel schema) {
    ClassName name = new GeneratedNames(schema.type()).schema();
    List<CodeBlock> arguments = new ArrayList<>();
    arguments.add(Code.string(schema.type().simpleName()));
    arguments.add(CodeBlock.of("$L", schema.version()));
    for (ClassName component : schema.components()) {
      arguments.add(CodeBlock.of("$T.BINDING", new GeneratedNames(component).pool()));
    }
    return Code.topLevel(TypeSpec.classBuilder(name), schema.isPublic())
        .addModifiers(FINAL)
        .addJavadoc("The components that {@code $L} lists.\n", schema.type().simpleName())
        .superclass(RuntimeTypes.WORLD_SCHEMA)
        .addField(
            FieldSpec.builder(name, "INSTANCE", PUBLIC, STATIC, FINAL)
                .addJavadoc("The schema, for loading saves and for listing its fields.\n")
                .initializer("new $T()", name)
                .build())
        .addMethod(
            MethodSpec.constructorBuilder()
                .addModifiers(PRIVATE)
                .addStatement("super(\n$L)", CodeBlock.join(arguments, ",\n"))
                .build())
        .addMethod(
            MethodSpec.methodBuilder("newWorld")
                .addJavadoc("Returns a new, empty world.\n")
                .addModifiers(PUBLIC, STATIC)
                .returns(RuntimeTypes.WORLD)
                .addStatement("return new $T(INSTANCE)", RuntimeTypes.WORLD)
                .build())
        .addMethods(schema.steps().isEmpty() ? List.of() : List.of(migrations(schema)))
        .build();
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
        .addModifiers(PUBLIC)
        .returns(ParameterizedTypeName.get(ClassName.get(List.class), RuntimeTypes.MIGRATION_STEP))
        .addStatement("return $T.of(\n$L)", List.class, CodeBlock.join(steps, ",\n"))
        .build();
  }
}
