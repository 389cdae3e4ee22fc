package dev.lanes.ecs.processor.emit;

import static javax.lang.model.element.Modifier.FINAL;
import static javax.lang.model.element.Modifier.PRIVATE;
import static javax.lang.model.element.Modifier.STATIC;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.lanes.ecs.annotations.DType;
import dev.lanes.ecs.annotations.Layout;
import dev.lanes.ecs.annotations.Trait;
import dev.lanes.ecs.processor.model.CodecModel;
import dev.lanes.ecs.processor.model.CollectionModel;
import dev.lanes.ecs.processor.model.ComponentModel;
import dev.lanes.ecs.processor.model.FieldModel;
import dev.lanes.ecs.processor.model.Medium;
import dev.lanes.ecs.processor.model.Node;
import dev.lanes.ecs.processor.model.RowLayout;
import dev.lanes.ecs.processor.model.RuntimeTypes;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Emits the pool's nested {@code ComponentBinding}: the description, and whole-record access. */
record BindingEmitter(ComponentModel component) {
  /** A constant holds 65,535 bytes, and a character takes up to three. */
  private static final int MAX_LITERAL_LENGTH = 20_000;

  TypeSpec emit() {
    ClassName record = component.recordType();
    ClassName pool = component.names().pool();
    RowMethods rows = new RowMethods(component, Medium.LANES);
    return TypeSpec.classBuilder(component.names().binding())
        .addModifiers(PRIVATE, STATIC, FINAL)
        .superclass(ParameterizedTypeName.get(RuntimeTypes.COMPONENT_BINDING, record, pool))
        .addMethod(constructor())
        .addMethods(component.traits().isEmpty() ? List.of() : List.of(traits()))
        .addMethods(component.is(Trait.EVENT) ? List.of(eventLimit()) : List.of())
        .addMethod(
            Code.override("newPool", pool)
                .addParameter(RuntimeTypes.LANES, "lanes")
                .addStatement("return new $T(lanes)", pool)
                .build())
        .addMethod(
            Code.override("noPools", ArrayTypeName.of(pool))
                .addStatement("return new $T[0]", pool)
                .build())
        .addMethod(
            Code.override("load", record)
                .addParameter(pool, "pool")
                .addParameter(TypeName.INT, "row")
                .addCode(component.isElement() ? noRecord() : rows.load())
                .build())
        .addMethod(
            Code.override("store", TypeName.VOID)
                .addParameter(pool, "pool")
                .addParameter(TypeName.INT, "row")
                .addParameter(record, "value")
                .addCode(component.isElement() ? noRecord() : rows.store())
                .build())
        .addMethod(
            Code.override("newSerializer", ParameterizedTypeName.get(RuntimeTypes.SERIALIZER, pool))
                .addStatement("return new $T()", component.names().serializer())
                .build())
        .addMethods(fixedMethods())
        .build();
  }

  private MethodSpec constructor() {
    List<CodeBlock> arguments = new ArrayList<>();
    arguments.add(CodeBlock.of("$T.class", component.recordType()));
    arguments.add(Code.string(component.savedName()));
    arguments.add(CodeBlock.of("$T.of($L)", List.class, Code.strings(component.formerly())));
    component.roots().forEach(root -> arguments.add(describe(root)));
    return MethodSpec.constructorBuilder()
        .addCode("super($>$>\n$L$<$<);\n", CodeBlock.join(arguments, ",\n"))
        .addCode(
            StampEmitter.checks(
                component.nodes().stream()
                    .flatMap(node -> Stream.ofNullable(node.field().stamp()))))
        .build();
  }

  private List<MethodSpec> fixedMethods() {
    RowLayout row = RowLayout.of(component);
    if (row == null) {
      return List.of();
    }
    List<Object> arguments = new ArrayList<>(List.of(Code.hex(row.hash()), row.stride()));
    row.cells().forEach(cell -> arguments.add(cell.offset()));
    return List.of(
        Code.override("rowLayout", RuntimeTypes.ROW_LAYOUT)
            .addStatement("return new $T($L)", RuntimeTypes.ROW_LAYOUT, Code.list(arguments))
            .build(),
        Code.override(
                "newSlotPool",
                ParameterizedTypeName.get(RuntimeTypes.SLOT_POOL, component.recordType()))
            .addParameter(RuntimeTypes.SLOTS, "slots")
            .addStatement("return new $T(slots)", component.names().slots())
            .build());
  }

  private static CodeBlock noRecord() {
    return CodeBlock.of(
        "throw new $T($S);\n", UnsupportedOperationException.class, "An element has no record.");
  }

  private MethodSpec eventLimit() {
    return Code.override("eventLimit", TypeName.INT)
        .addStatement("return $L", component.eventLimit())
        .build();
  }

  private MethodSpec traits() {
    List<CodeBlock> traits =
        component.traits().stream()
            .map(trait -> CodeBlock.of("$T.$L", Trait.class, trait))
            .toList();
    return Code.override(
            "traits",
            ParameterizedTypeName.get(ClassName.get(Set.class), ClassName.get(Trait.class)))
        .addStatement("return $T.of($L)", Set.class, Code.list(traits))
        .build();
  }

  private CodeBlock describe(Node node) {
    FieldModel field = node.field();
    CodeBlock.Builder spec = CodeBlock.builder();
    CodeBlock name = Code.string(field.name());
    if (node.isColumn()) {
      spec.add("$T.column($L, $T.$L)", RuntimeTypes.FIELD_SPEC, name, DType.class, node.dtype());
    } else {
      spec.add("$T.nested($L$>$>", RuntimeTypes.FIELD_SPEC, name);
      node.children().forEach(child -> spec.add(",\n$L", describe(child)));
      spec.add("$<$<)");
    }
    if (node.hasOwnShape()) {
      spec.add("$Z.shape($L)", Code.list(field.shape()));
    }
    if (field.dtype() == DType.ENUM) {
      spec.add("$Z.constants($T.values())", field.elementType());
      field
          .formerConstants()
          .forEach(
              (former, constant) ->
                  spec.add("$Z.formerConstant($L)", Code.strings(List.of(former, constant))));
    }
    if (node.layout() == Layout.ROWS) {
      spec.add("$Z.rows()");
    }
    if (!node.serializable()) {
      spec.add("$Z.unsaved()");
    }
    CodecModel codec = field.codec();
    if (codec != null) {
      spec.add(codec.perElement() ? "$Z.elementCodec()" : "$Z.codec()");
    }
    if (node.isCollection()) {
      ClassName element = CollectionModel.element(component, node).names().pool();
      if (node.isBounded()) {
        spec.add("$Z.boundedList($T.BINDING)", element);
      } else {
        boolean isSorted = CollectionModel.of(node).kind() != CollectionModel.Kind.LIST;
        spec.add("$Z.collection($T.BINDING, $L)", element, isSorted);
      }
    }
    if (!field.formerly().isEmpty()) {
      spec.add("$Z.formerly($L)", Code.strings(field.formerly()));
    }
    field
        .metadata()
        .forEach((key, value) -> spec.add("$Z.meta($L)", Code.strings(List.of(key, value))));
    if (!node.defaults().isEmpty()) {
      spec.add("$Z.defaults($L)", Code.strings(encode(node.defaults())));
    }
    return spec.build();
  }

  /** Returns the text that {@code FieldSpec.defaults} specifies. */
  private static List<String> encode(List<@Nullable String> values) {
    StringBuilder text = new StringBuilder();
    for (String value : values) {
      text.append(value == null ? "~" : value.replaceAll("[;~\\\\]", "\\\\$0")).append(';');
    }
    List<String> parts = new ArrayList<>();
    for (int start = 0; start < text.length(); start += MAX_LITERAL_LENGTH) {
      parts.add(text.substring(start, Math.min(text.length(), start + MAX_LITERAL_LENGTH)));
    }
    return parts;
  }
}
