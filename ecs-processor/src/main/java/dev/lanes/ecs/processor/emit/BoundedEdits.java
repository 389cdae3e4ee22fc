package dev.lanes.ecs.processor.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import dev.lanes.ecs.processor.model.Accessor;
import dev.lanes.ecs.processor.model.CollectionModel;
import dev.lanes.ecs.processor.model.ComponentModel;
import dev.lanes.ecs.processor.model.ElementCall;
import dev.lanes.ecs.processor.model.Medium;
import dev.lanes.ecs.processor.model.Node;
import dev.lanes.ecs.processor.model.RuntimeTypes;
import java.util.List;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;

/** Edits a list with a maximum length, through the hidden fields that hold it in its row. */
final class BoundedEdits implements CellEdits {
  private final ComponentModel component;
  private final Node field;
  private final Node size;
  private final Node items;
  private final PoolCode code;
  private final RowMethods rows;
  private final CodeBlock list;

  BoundedEdits(ComponentModel component, Node field, Medium medium) {
    this.component = component;
    this.field = field;
    size = field.children().get(0);
    items = field.children().get(1);
    code = new PoolCode(medium.pool(component.type()));
    rows = new RowMethods(component, medium);
    list = CodeBlock.of("$T.$L", component.names().pool(), field.elementTypeField());
  }

  @Override
  public FieldSpec constant() {
    ClassName elementPool = CollectionModel.element(component, field).names().pool();
    return FieldSpec.builder(
            ParameterizedTypeName.get(RuntimeTypes.BOUNDED_LIST, elementPool),
            field.elementTypeField(),
            Modifier.STATIC,
            Modifier.FINAL)
        .initializer(
            "new $T<>($T.BINDING, $L, $L, $L)",
            RuntimeTypes.BOUNDED_LIST,
            elementPool,
            Code.string(field.path()),
            component.columns().stream().map(Node::path).toList().indexOf(size.path()),
            CollectionModel.of(field).maxLength())
        .build();
  }

  @Override
  public CodeBlock size() {
    return code.call(size.accessor(), List.of());
  }

  @Override
  public CodeBlock onElement(Accessor part, boolean isWrite) {
    List<String> indexes =
        Stream.concat(Stream.of("at"), Code.indexes(part.indexCount()).stream()).toList();
    int root = CollectionModel.of(field).roots().get(0).accessor().length();
    return isWrite
        ? code.call(items.setter() + part.node().accessor().substring(root), indexes, "value")
        : code.call(items.accessor() + part.getter().substring(root), indexes);
  }

  @Override
  public CodeBlock check() {
    CodeBlock.Builder body =
        CodeBlock.builder()
            .addStatement(PoolCode.check("present", field.path(), "value"))
            .addStatement("$L.checkLength($L, value.size())", list, PoolCode.IN_ROW)
            .beginControlFlow("for (var each : value)");
    if (items.field().elementType().isPrimitive()) {
      body.addStatement(PoolCode.check("present", field.path() + "[]", "each"));
    }
    return body.add(rows.checkElement(items, "each")).endControlFlow().build();
  }

  @Override
  public CodeBlock store() {
    return CodeBlock.builder()
        .addStatement("int at = 0")
        .beginControlFlow("for (var each : value)")
        .addStatement(code.call(items.setter(), List.of("at++"), "each"))
        .endControlFlow()
        .add(truncate("at"))
        .build();
  }

  @Override
  public CodeBlock edit(ElementCall.Op op, List<Node> given, boolean takesBits) {
    CodeBlock.Builder body = CodeBlock.builder();
    return switch (op) {
      case ADD -> body.addStatement("int at = $L", size()).add(insert(takesBits)).build();
      case INSERT -> body.addStatement(checkAt(field, " + 1")).add(insert(takesBits)).build();
      case REMOVE_AT ->
          body.addStatement(
                  "$L.close($L, $L, $L)", list, PoolCode.IN_ROW, checkAt(field, ""), size())
              .addStatement(setSize(CodeBlock.of("$L - 1", size())))
              .build();
      case CLEAR -> truncate("0");
      case SIZE, GET, SET, PUT, INDEX_OF, CONTAINS, REMOVE ->
          throw new IllegalArgumentException(op + " is no edit of a list.");
    };
  }

  private CodeBlock insert(boolean takesBits) {
    return CodeBlock.builder()
        .add(
            takesBits
                ? rows.checkReference(items, CodeBlock.of("value"))
                : rows.checkElement(items, "value"))
        .addStatement("$L.open($L, at, $L)", list, PoolCode.IN_ROW, size())
        .addStatement(code.call(items.setter(), List.of("at"), "value"))
        .addStatement(setSize(CodeBlock.of("$L + 1", size())))
        .build();
  }

  private CodeBlock truncate(String length) {
    return CodeBlock.builder()
        .addStatement("$L.clearFrom($L, $L)", list, PoolCode.IN_ROW, length)
        .addStatement(setSize(length))
        .build();
  }

  private CodeBlock setSize(Object value) {
    return code.call(size.setter(), List.of(), value);
  }
}
