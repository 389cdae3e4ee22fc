package dev.lanes.ecs.processor.emit;

import static javax.lang.model.element.Modifier.FINAL;
import static javax.lang.model.element.Modifier.PRIVATE;
import static javax.lang.model.element.Modifier.PUBLIC;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.lanes.ecs.annotations.DType;
import dev.lanes.ecs.processor.model.CodecModel;
import dev.lanes.ecs.processor.model.CollectionModel;
import dev.lanes.ecs.processor.model.ComponentModel;
import dev.lanes.ecs.processor.model.Node;
import dev.lanes.ecs.processor.model.RuntimeTypes;
import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;

/** Emits {@code PositionSerializer}: a case for each value that a save can hold. */
final class SerializerEmitter {
  private final ComponentModel component;
  private final ClassName pool;
  private final PoolCode code;

  SerializerEmitter(ComponentModel component) {
    this.component = component;
    pool = component.names().pool();
    code = new PoolCode(pool);
  }

  TypeSpec emit() {
    TypeSpec.Builder type =
        Code.topLevel(TypeSpec.classBuilder(component.names().serializer()), component.isPublic())
            .addModifiers(FINAL)
            .addJavadoc("Saves and loads {@link $T}, field by field.\n", component.recordType())
            .superclass(ParameterizedTypeName.get(RuntimeTypes.SERIALIZER, pool))
            .addMethod(MethodSpec.constructorBuilder().build());
    CodeBlock.Builder writes = CodeBlock.builder();
    CodeBlock.Builder reads = CodeBlock.builder();
    List<Node> nodes = component.nodes();
    for (int id = 0; id < nodes.size(); id++) {
      Node node = nodes.get(id);
      if (node.isHidden()) {
        continue;
      }
      CodecModel codec = node.field().codec();
      if (codec != null) {
        type.addField(codecField(node, codec));
      }
      if (node.isCollection()) {
        ClassName serializer = CollectionModel.element(component, node).names().serializer();
        String own = node.accessor() + "Serializer";
        type.addField(
            FieldSpec.builder(serializer, own, PRIVATE, FINAL)
                .initializer("new $T()", serializer)
                .build());
        String call = "case $L -> $T.$L.$L(pool.$L, row, $L, $L, context)";
        String cells = node.isBounded() ? Node.LANE_SET : node.laneField();
        writes.addStatement(call, id, pool, node.elementTypeField(), "write", cells, own, "out");
        reads.addStatement(call, id, pool, node.elementTypeField(), "read", cells, own, "in");
      } else if (codec != null || (node.isColumn() && node.dtype() != DType.OBJECT)) {
        boolean whole = codec != null && !codec.perElement();
        List<String> at = positions((whole ? node.outerShape() : node.fullShape()).size());
        CodeBlock value = code.call(node.accessor(), at);
        CodeBlock write = codec == null ? write(node, value) : writeByCodec(node, whole, value);
        CodeBlock read = codec == null ? read(node) : readByCodec(node, whole);
        writes.addStatement("case $L -> $L", id, write);
        reads.addStatement("case $L -> $L", id, code.call(node.setter(), at, read));
      }
    }
    return type.addMethod(method("write", RuntimeTypes.VALUE_WRITER, "out", writes.build()))
        .addMethod(method("read", RuntimeTypes.VALUE_READER, "in", reads.build()))
        .build();
  }

  private MethodSpec method(String name, ClassName stream, String streamName, CodeBlock cases) {
    MethodSpec.Builder method =
        MethodSpec.methodBuilder(name)
            .addAnnotation(Override.class)
            .addModifiers(PUBLIC)
            .addParameter(pool, "pool")
            .addParameter(TypeName.INT, "row")
            .addParameter(TypeName.INT, "field")
            .addParameter(int[].class, "at")
            .addParameter(stream, streamName)
            .addParameter(RuntimeTypes.CODEC_CONTEXT, "context")
            .addException(IOException.class);
    if (cases.isEmpty()) {
      return method.addStatement("throw noSuchField(field)").build();
    }
    return method
        .beginControlFlow("switch (field)")
        .addCode(cases)
        .addStatement("default -> throw noSuchField(field)")
        .endControlFlow()
        .build();
  }

  private static CodeBlock write(Node column, CodeBlock value) {
    TypeName type = column.field().elementType();
    return switch (column.dtype()) {
      case BOOL -> CodeBlock.of("out.writeBoolean($L)", value);
      case FLOAT32 ->
          CodeBlock.of("out.writeFloat($L$L)", PoolCode.narrows(column) ? "(float) " : "", value);
      case FLOAT64 -> CodeBlock.of("out.writeDouble($L)", value);
      case STRING -> CodeBlock.of("out.writeString($L)", value);
      case ENUM -> CodeBlock.of("out.writeEnum($L)", value);
      case ENTITY ->
          type.isPrimitive()
              ? CodeBlock.of("out.writeEntity($T.of($L))", RuntimeTypes.ENTITY, value)
              : CodeBlock.of("out.writeEntity($L)", value);
      case INT8, INT16, INT32, INT64, UINT8, UINT16, UINT32 ->
          CodeBlock.of("out.writeLong($L)", value);
      case OBJECT, AUTO -> throw new IllegalArgumentException(column.path() + " needs a codec.");
    };
  }

  private CodeBlock read(Node column) {
    TypeName type = column.field().elementType();
    return switch (column.dtype()) {
      case BOOL -> CodeBlock.of("in.readBoolean()");
      case FLOAT32 -> CodeBlock.of("in.readFloat()");
      case FLOAT64 -> CodeBlock.of("in.readDouble()");
      case STRING -> CodeBlock.of("in.readNullableString()");
      case ENUM -> CodeBlock.of("in.readEnum($T.$L)", pool, column.constantsField());
      case ENTITY ->
          type.isPrimitive()
              ? CodeBlock.of("$T.bitsOf(in.readEntity())", RuntimeTypes.ENTITY)
              : CodeBlock.of("in.readEntity()");
      case INT64 -> CodeBlock.of("in.readLong()");
      case INT8, INT16, INT32, UINT8, UINT16, UINT32 ->
          code.decode(column, PoolCode.narrow(column, "in.readLong()"));
      case OBJECT, AUTO -> throw new IllegalArgumentException(column.path() + " needs a codec.");
    };
  }

  private static CodeBlock writeByCodec(Node node, boolean whole, CodeBlock value) {
    return isNullable(node, whole)
        ? CodeBlock.of("writeNullable($L, $L, out, context)", codecName(node), value)
        : CodeBlock.of("$L.write($L, out, context)", codecName(node), value);
  }

  private static CodeBlock readByCodec(Node node, boolean whole) {
    return isNullable(node, whole)
        ? CodeBlock.of("readNullable($L, in, context)", codecName(node))
        : CodeBlock.of("$L.read(in, context)", codecName(node));
  }

  private static boolean isNullable(Node node, boolean whole) {
    boolean isArray = whole && node.hasOwnShape();
    return !isArray && node.isColumn() && !node.field().elementType().isPrimitive();
  }

  private static FieldSpec codecField(Node node, CodecModel codec) {
    TypeName handled = codec.perElement() ? node.field().elementType() : node.field().type();
    TypeName type = ParameterizedTypeName.get(RuntimeTypes.CODEC, handled.box());
    return FieldSpec.builder(type, codecName(node), PRIVATE, FINAL)
        .initializer("new $T()", codec.type())
        .build();
  }

  private static String codecName(Node node) {
    return node.accessor() + "Codec";
  }

  private static List<String> positions(int count) {
    return IntStream.range(0, count).mapToObj(d -> "at[" + d + "]").toList();
  }
}
