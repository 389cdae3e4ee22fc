package dev.lanes.ecs.processor.emit;

import static javax.lang.model.element.Modifier.FINAL;
import static javax.lang.model.element.Modifier.PRIVATE;
import static javax.lang.model.element.Modifier.PUBLIC;
import static javax.lang.model.element.Modifier.STATIC;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.lanes.ecs.annotations.DType;
import dev.lanes.ecs.processor.model.FixedModel;
import dev.lanes.ecs.processor.model.GeneratedNames;
import dev.lanes.ecs.processor.model.Node;
import dev.lanes.ecs.processor.model.RowLayout;
import dev.lanes.ecs.processor.model.RuntimeTypes;
import java.nio.ByteBuffer;

/** Emits {@code GameLayout}: a fixed schema's offsets, and accessors that need no world. */
public final class LayoutEmitter {
  private final FixedModel model;
  private final TypeSpec.Builder type;

  private LayoutEmitter(FixedModel model) {
    this.model = model;
    ClassName name = new GeneratedNames(model.type()).layout();
    type = Code.topLevel(TypeSpec.classBuilder(name), model.isPublic());
  }

  public static TypeSpec emit(FixedModel model) {
    return new LayoutEmitter(model).layout();
  }

  private TypeSpec layout() {
    type.addModifiers(FINAL)
        .addJavadoc(
            """
            The bytes of a fixed world of {@code $L}, for code that has no world.

            <p>A field is at {@code X_START + entity.index() * X_STRIDE + X_FIELD_OFFSET}. An accessor takes the
            state from a buffer's position to its limit, whatever its byte order. It refuses another
            layout's header, a stale entity, a missing component and a value that doesn't fit.
            """,
            model.type().simpleName())
        .addMethod(MethodSpec.constructorBuilder().addModifiers(PRIVATE).build());
    constant("MAX_ENTITIES", model.maxEntities(), "The number of slots.");
    constant("BYTE_SIZE", model.byteSize(), "The length of a state.");
    constant("GENERATIONS", model.generationsOffset(), "Where the slots' generations start.");
    constant("LINKS", model.linksOffset(), "Where the links of the free slots start.");
    constant("MASKS", model.masksOffset(), "Where the slots' masks start.");
    constant("MASK_BYTES", model.maskBytes(), "The length of one mask.");
    type.addField(
            FieldSpec.builder(TypeName.LONG, "HASH", PUBLIC, STATIC, FINAL)
                .addJavadoc("The layout hash in a state's header.\n")
                .initializer(Code.hex(model.hash()))
                .build())
        .addField(
            FieldSpec.builder(RuntimeTypes.FIXED_LAYOUT, "LAYOUT", STATIC, FINAL)
                .initializer(
                    "new $T($Z$L,$WHASH, MAX_ENTITIES, BYTE_SIZE, GENERATIONS, LINKS, MASKS, MASK_BYTES)",
                    RuntimeTypes.FIXED_LAYOUT,
                    Code.string(model.type().simpleName()))
                .build())
        .addMethod(test("isAlive", "0", "is alive"));
    model.sections().forEach(this::addSection);
    return type.build();
  }

  private void addSection(FixedModel.Section section) {
    String prefix = section.name().constant();
    String component = "{@code " + section.component().type().simpleName() + "}";
    constant(prefix + "_START", section.offset(), "Where the rows of " + component + " start.");
    constant(prefix + "_STRIDE", section.row().stride(), "The length of one.");
    if (!section.isSingleton()) {
      constant(prefix + "_BIT", section.bit(), "Its bit in a mask.");
      type.addMethod(test("has" + section.name().pascal(), prefix + "_BIT", "has " + component));
    }
    if (!section.row().cells().isEmpty()) {
      type.addField(
          FieldSpec.builder(RuntimeTypes.ROWS, prefix + "_ROWS", PRIVATE, STATIC, FINAL)
              .initializer(
                  "$T.named($L)",
                  RuntimeTypes.STATE_ACCESS,
                  Code.string(section.component().savedName()))
              .build());
    }
    section.row().cells().forEach(cell -> addCell(section, cell));
  }

  private void addCell(FixedModel.Section section, RowLayout.Cell cell) {
    Node column = cell.column();
    TypeName value = column.field().elementType();
    String prefix = section.nameOf(cell).constant();
    String field = "{@code " + section.component().type().simpleName() + "." + column.path() + "}";
    constant(prefix + "_OFFSET", cell.offset(), "Where " + field + " starts in its row.");
    if (column.dtype() == DType.ENUM) {
      type.addField(
          FieldSpec.builder(ArrayTypeName.of(value), prefix + "_CONSTANTS", PRIVATE, STATIC, FINAL)
              .initializer("$T.values()", value)
              .build());
    }
    String component = section.name().constant();
    String where = component + "_ROWS, -1";
    CellCode code =
        new CellCode(
            column,
            "memory",
            CodeBlock.of(
                "$L_START$L + $L_OFFSET$L",
                component,
                section.isSingleton() ? "" : " + row * " + component + "_STRIDE",
                prefix,
                CellCode.elementOffset(cell)));
    type.addMethod(
            accessor("get", section, cell, where)
                .addJavadoc("Returns $L.\n", field)
                .returns(value)
                .addStatement(
                    "return $L",
                    PoolCode.decode(column, code.read(), CodeBlock.of("$L_CONSTANTS", prefix)))
                .build())
        .addMethod(
            accessor("set", section, cell, where)
                .addJavadoc("Sets $L.\n", field)
                .addParameter(value, "value")
                .addStatement(code.write(PoolCode.encode(column, "value", where), where))
                .build());
  }

  private MethodSpec.Builder accessor(
      String verb, FixedModel.Section section, RowLayout.Cell cell, String where) {
    MethodSpec.Builder method = onState(verb + section.nameOf(cell).pascal());
    if (!section.isSingleton()) {
      method
          .addParameter(RuntimeTypes.ENTITY, "entity")
          .addStatement(
              "int row = $1T.find(memory, LAYOUT, $2T.bitsOf(entity), $3L_BIT, $3L_ROWS)",
              RuntimeTypes.STATE_ACCESS,
              RuntimeTypes.ENTITY,
              section.name().constant());
    }
    int rank = cell.column().fullShape().size();
    if (rank > 0) {
      method.addStatement("int element = $L", PoolCode.element(cell.column(), where));
    }
    return method.addParameters(Code.indexParameters(rank));
  }

  private MethodSpec test(String method, String bit, String what) {
    return onState(method)
        .addJavadoc("Returns whether an entity $L. False if stale or null.\n", what)
        .returns(TypeName.BOOLEAN)
        .addParameter(RuntimeTypes.ENTITY, "entity")
        .addStatement(
            "return $T.has(memory, LAYOUT, $T.bitsOf(entity), $L)",
            RuntimeTypes.STATE_ACCESS,
            RuntimeTypes.ENTITY,
            bit)
        .build();
  }

  private static MethodSpec.Builder onState(String method) {
    return MethodSpec.methodBuilder(method)
        .addModifiers(PUBLIC, STATIC)
        .addParameter(ByteBuffer.class, "state")
        .addStatement(
            "$T memory = $T.open(state, LAYOUT)", RuntimeTypes.MEMORY, RuntimeTypes.STATE_ACCESS);
  }

  private void constant(String constant, int value, String doc) {
    type.addField(
        FieldSpec.builder(TypeName.INT, constant, PUBLIC, STATIC, FINAL)
            .addJavadoc("$L\n", doc)
            .initializer("$L", value)
            .build());
  }
}
