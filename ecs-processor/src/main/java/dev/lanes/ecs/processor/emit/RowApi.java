package dev.lanes.ecs.processor.emit;

import static javax.lang.model.element.Modifier.ABSTRACT;
import static javax.lang.model.element.Modifier.FINAL;
import static javax.lang.model.element.Modifier.PRIVATE;
import static javax.lang.model.element.Modifier.PUBLIC;
import static javax.lang.model.element.Modifier.SEALED;
import static javax.lang.model.element.Modifier.STATIC;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.lanes.ecs.processor.model.ComponentModel;
import dev.lanes.ecs.processor.model.GeneratedNames;
import dev.lanes.ecs.processor.model.Medium;
import dev.lanes.ecs.processor.model.RuntimeTypes;
import java.util.List;

/** Emits {@code PositionView}, {@code PositionRef} and the cursors that implement them. */
record RowApi(ComponentModel component) {
  TypeSpec view() {
    GeneratedNames names = component.names();
    return sealedInterface(names.view(), "Reads", false)
        .addSuperinterface(ParameterizedTypeName.get(RuntimeTypes.VIEW_OF, component.type()))
        .addPermittedSubclass(names.ref())
        .build();
  }

  TypeSpec ref() {
    GeneratedNames names = component.names();
    return sealedInterface(names.ref(), "Reads and writes", true)
        .addSuperinterface(names.view())
        .addSuperinterface(ParameterizedTypeName.get(RuntimeTypes.REF_OF, component.type()))
        .addPermittedSubclasses(
            component.isFixable()
                ? List.of(names.cursor(), names.slotCursor())
                : List.of(names.cursor()))
        .build();
  }

  /**
   * Each method only delegates. That keeps it small enough for HotSpot to inline even on a rare
   * branch, where one call left standing would make the cursor escape and slow the whole loop.
   */
  TypeSpec cursor(Medium medium) {
    ClassName pool = medium.pool(component.type());

    TypeSpec.Builder type =
        TypeSpec.classBuilder(medium.cursor(component.type()))
            .addJavadoc(
                "The ref that a loop moves over a pool, or that an accessor makes. For generated code.\n")
            .addModifiers(PUBLIC, STATIC, FINAL)
            .addSuperinterface(component.names().ref())
            .addField(pool, "pool", PRIVATE)
            .addField(
                FieldSpec.builder(RuntimeTypes.EPOCH, "epoch", PRIVATE, FINAL)
                    .addJavadoc("Null in a loop.\n")
                    .build())
            .addField(TypeName.LONG, "madeAt", PRIVATE, FINAL)
            .addField(
                FieldSpec.builder(TypeName.INT, "row", PUBLIC)
                    .addJavadoc("The current row, or -1 once the loop has ended.\n")
                    .build())
            .addMethod(
                MethodSpec.constructorBuilder()
                    .addJavadoc("Starts at row 0.\n")
                    .addModifiers(PUBLIC)
                    .addParameter(pool, "pool")
                    .addStatement("this(pool, 0, null, 0)")
                    .build())
            .addMethod(
                MethodSpec.constructorBuilder()
                    .addParameter(pool, "pool")
                    .addParameter(TypeName.INT, "row")
                    .addParameter(RuntimeTypes.EPOCH, "epoch")
                    .addParameter(TypeName.LONG, "madeAt")
                    .addCode(
                        "this.pool = pool;\nthis.row = row;\nthis.epoch = epoch;\nthis.madeAt = madeAt;\n")
                    .build());
    if (medium == Medium.LANES) {
      type.addMethods(reuse(pool, medium.cursor(component.type())));
    }
    RowCall.of(component).forEach(call -> type.addMethods(implement(call, medium)));
    return type.build();
  }

  /**
   * On a rare branch JDK 25 inlines only a method of up to six bytes, which is room to pass on the
   * cursor and one argument. From there the call to the work is not rare.
   */
  private List<MethodSpec> implement(RowCall call, Medium medium) {
    MethodSpec.Builder method = call.declare().addAnnotation(Override.class);
    if (call.parameters().size() > 1) {
      return List.of(method.addStatement(work(call, medium, "this")).build());
    }
    // No accessor takes a cursor, so none has its signature.
    MethodSpec behind =
        MethodSpec.methodBuilder(call.name() + "At")
            .addModifiers(PRIVATE, STATIC)
            .returns(call.returns())
            .addParameter(medium.cursor(component.type()), "cursor")
            .addParameters(call.parameters())
            .addStatement(work(call, medium, "cursor"))
            .build();
    return List.of(
        method.addStatement(call.forward(CodeBlock.of("$N", behind), "this")).build(), behind);
  }

  private CodeBlock work(RowCall call, Medium medium, String cursor) {
    CodeBlock row =
        CodeBlock.of(
            "$1T.$2L($3L.row, $3L.epoch, $3L.madeAt, $4L)",
            RuntimeTypes.VALUES,
            call.isWrite() ? "writableRow" : "liveRow",
            cursor,
            Code.string(component.savedName()));
    return call.delegate(medium, cursor + ".pool", row);
  }

  /** Both are static, so that no accessor has their signature. */
  private static List<MethodSpec> reuse(ClassName pool, ClassName cursor) {
    return List.of(
        MethodSpec.methodBuilder(GeneratedNames.REUSE)
            .addJavadoc("Returns the one that a loop keeps, at row 0 of a pool.\n")
            .addModifiers(PUBLIC, STATIC)
            .returns(cursor)
            .addParameter(Object[].class, "kept")
            .addParameter(TypeName.INT, "at")
            .addParameter(pool, "pool")
            .addCode("if (kept[at] == null) {\n$>kept[at] = new $T(pool);\n$<}\n", cursor)
            .addStatement("$1T cursor = ($1T) kept[at]", cursor)
            .addCode("cursor.pool = pool;\ncursor.row = 0;\nreturn cursor;\n")
            .build(),
        MethodSpec.methodBuilder(GeneratedNames.RELEASE)
            .addJavadoc("Ends that use, and lets go of the pool.\n")
            .addModifiers(PUBLIC, STATIC)
            .addParameter(cursor, "cursor")
            .addCode("if (cursor != null) {\n$>cursor.pool = null;\ncursor.row = -1;\n$<}\n")
            .build());
  }

  private TypeSpec.Builder sealedInterface(ClassName name, String verb, boolean writes) {
    TypeSpec.Builder type =
        Code.topLevel(TypeSpec.interfaceBuilder(name), component.isPublic())
            .addModifiers(SEALED)
            .addJavadoc(
                """
                $L the {@link $T} of the entity that a {@code @ForEach} method is visiting, or that an
                accessor was asked for.

                <p>It moves on with its loop, or else lasts until an update, so keep the entity rather than this.
                """,
                verb,
                component.type());
    for (RowCall call : RowCall.of(component)) {
      if (call.isWrite() == writes) {
        type.addMethod(
            call.declare().addModifiers(ABSTRACT).addJavadoc("$L\n", call.doc()).build());
      }
    }
    return type;
  }
}
