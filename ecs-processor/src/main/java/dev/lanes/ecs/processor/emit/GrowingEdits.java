package dev.lanes.ecs.processor.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import dev.lanes.ecs.processor.model.Accessor;
import dev.lanes.ecs.processor.model.CollectionModel;
import dev.lanes.ecs.processor.model.ComponentModel;
import dev.lanes.ecs.processor.model.ElementCall;
import dev.lanes.ecs.processor.model.Node;
import dev.lanes.ecs.processor.model.RuntimeTypes;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.Modifier;

/** Edits a collection whose elements have lanes of their own. */
final class GrowingEdits implements CellEdits {
  private final Node field;
  private final CollectionModel collection;
  private final ClassName elementPool;
  private final String mark;

  /** The constant that works on its cells, and the arguments that name a cell. */
  private final CodeBlock type;

  private final String cell;

  GrowingEdits(ComponentModel component, Node field) {
    this.field = field;
    collection = CollectionModel.of(field);
    elementPool = CollectionModel.element(component, field).names().pool();
    mark = RowMethods.mark(component);
    type = CodeBlock.of("$T.$L", component.names().pool(), field.elementTypeField());
    cell = "pool." + field.laneField() + ", row";
  }

  @Override
  public FieldSpec constant() {
    return FieldSpec.builder(
            ParameterizedTypeName.get(RuntimeTypes.ELEMENT_TYPE, elementPool),
            field.elementTypeField(),
            Modifier.STATIC,
            Modifier.FINAL)
        .initializer(
            "new $T<>($T.BINDING, $L)",
            RuntimeTypes.ELEMENT_TYPE,
            elementPool,
            collection.kind() != CollectionModel.Kind.LIST)
        .build();
  }

  @Override
  public CodeBlock size() {
    return CodeBlock.of("$L.size($L)", type, cell);
  }

  @Override
  public CodeBlock onElement(Accessor part, boolean isWrite) {
    List<Object> arguments =
        new ArrayList<>(List.of(CodeBlock.of("$L.pool($L)", type, cell), "at"));
    arguments.addAll(Code.indexes(part.indexCount()));
    if (isWrite) {
      arguments.add("value");
    }
    return CodeBlock.of(
        "$T.$L($L)", elementPool, isWrite ? part.setter() : part.getter(), Code.list(arguments));
  }

  /** It checks by copying the value aside. */
  @Override
  public CodeBlock check() {
    boolean isMap = collection.kind() == CollectionModel.Kind.MAP;
    List<String> parts = isMap ? List.of("each.getKey()", "each.getValue()") : List.of("each");
    CodeBlock.Builder body =
        CodeBlock.builder()
            .addStatement(PoolCode.check("present", field.path(), "value"))
            .addStatement("$L.begin()", type)
            .beginControlFlow("for (var each : value$L)", isMap ? ".entrySet()" : "");
    List<Node> roots = collection.roots();
    for (int i = 0; i < roots.size(); i++) {
      if (roots.get(i).field().type().isPrimitive()) {
        body.addStatement(PoolCode.check("present", field.path() + "[]", parts.get(i)));
      }
      body.add(draft(roots.get(i), parts.get(i)));
    }
    return body.addStatement("$L.append()", type).endControlFlow().build();
  }

  @Override
  public CodeBlock store() {
    return CodeBlock.of("$L.replace($L);\n$L", type, cell, mark);
  }

  @Override
  public CodeBlock edit(ElementCall.Op op, List<Node> given, boolean takesBits) {
    CodeBlock.Builder body = CodeBlock.builder();
    given.forEach(root -> body.add(draft(root, root.path())));
    CodeBlock indexOf = CodeBlock.of("$L.indexOf($L)", type, cell);
    return body.add(
            switch (op) {
              case ADD -> CodeBlock.of("$L.insert($L, $L);\n$L", type, cell, size(), mark);
              case INSERT ->
                  CodeBlock.of("$L.insert($L, $L);\n$L", type, cell, checkAt(field, " + 1"), mark);
              case PUT -> CodeBlock.of("$Lreturn $L.put($L);\n", mark, type, cell);
              case INDEX_OF -> CodeBlock.of("return $L;\n", indexOf);
              case CONTAINS -> CodeBlock.of("return $L >= 0;\n", indexOf);
              case REMOVE ->
                  CodeBlock.of("$Lreturn $L.remove($L, $L);\n", mark, type, cell, indexOf);
              case REMOVE_AT ->
                  CodeBlock.of("$L.remove($L, $L);\n$L", type, cell, checkAt(field, ""), mark);
              case CLEAR -> CodeBlock.of("$L.clear($L);\n$L", type, cell, mark);
              case SIZE, GET, SET -> throw new IllegalArgumentException(op + " is no edit.");
            })
        .build();
  }

  private CodeBlock draft(Node root, String value) {
    return CodeBlock.of("$T.$L($L.draft(), 0, $L);\n", elementPool, root.setter(), type, value);
  }
}
