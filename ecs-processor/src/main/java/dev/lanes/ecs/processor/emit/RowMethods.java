package dev.lanes.ecs.processor.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import dev.lanes.ecs.annotations.DType;
import dev.lanes.ecs.annotations.Trait;
import dev.lanes.ecs.processor.model.Accessor;
import dev.lanes.ecs.processor.model.ComponentModel;
import dev.lanes.ecs.processor.model.Identifiers;
import dev.lanes.ecs.processor.model.Medium;
import dev.lanes.ecs.processor.model.Node;
import dev.lanes.ecs.processor.model.RowLayout;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import javax.lang.model.element.Modifier;
import org.jspecify.annotations.Nullable;

/**
 * The pool's static methods that read and write one row, which refs, access classes and serializers
 * all call. A setter of several values checks them all first, so a refused write changes nothing.
 */
final class RowMethods {
  private final ClassName pool;
  private final PoolCode code;
  private final ComponentModel component;
  private final Medium medium;

  /** Null for lanes. */
  private final @Nullable RowLayout layout;

  RowMethods(ComponentModel component, Medium medium) {
    this.component = component;
    this.medium = medium;
    pool = medium.pool(component.type());
    code = new PoolCode(pool);
    layout = medium == Medium.SLOTS ? RowLayout.of(component) : null;
  }

  /** Returns the statement that returns a new record of the row. */
  CodeBlock load() {
    return CodeBlock.builder()
        .addStatement("return $L", newRecord(component.type(), component.roots(), List.of()))
        .build();
  }

  /** Returns the statements that check the record {@code value}, and then write it to the row. */
  CodeBlock store() {
    return CodeBlock.builder()
        .add(checkRecord("", component.roots()))
        .add(writeRecord(component.roots(), List.of(), RowMethods::local))
        .build();
  }

  List<MethodSpec> of(Accessor accessor) {
    if (accessor.node().isCollection()) {
      return ofCollection(accessor);
    }
    if (accessor.form() == Accessor.Form.ARRAY) {
      return ofArray(accessor);
    }
    return accessor.node().isColumn() ? ofColumn(accessor) : ofRecord(accessor);
  }

  /** Returns the expression that builds a record from its fields. */
  private CodeBlock newRecord(TypeName type, List<Node> fields, List<String> indexes) {
    List<CodeBlock> values = fields.stream().map(f -> code.call(f.accessor(), indexes)).toList();
    return CodeBlock.of("new $T($Z$L)", type, Code.list(values));
  }

  /**
   * Returns the statements that refuse the record {@code value} if it cannot be stored. They read
   * each field into a local, so an accessor that throws does so before any write.
   */
  private CodeBlock checkRecord(String path, List<Node> fields) {
    CodeBlock.Builder body = CodeBlock.builder();
    body.addStatement(PoolCode.check("present", path, "value"));
    for (Node field : fields) {
      body.addStatement("$T $L = $L", field.field().type(), local(field), accessorCall(field));
      if (field.hasOwnShape()) {
        body.addStatement(code.call(checker(field), List.of(), local(field)));
      } else {
        body.add(checkElement(field, local(field)));
      }
    }
    return body.build();
  }

  private CodeBlock writeRecord(
      List<Node> fields, List<String> indexes, Function<Node, String> values) {
    CodeBlock.Builder body = CodeBlock.builder();
    for (Node field : fields) {
      body.addStatement(code.call(field.setter(), indexes, values.apply(field)));
    }
    return body.build();
  }

  private static String local(Node field) {
    return field.field().name() + "Value";
  }

  private static String accessorCall(Node field) {
    return "value." + field.field().name() + "()";
  }

  private List<MethodSpec> ofColumn(Accessor accessor) {
    Node column = accessor.node();
    boolean raw = accessor.form() == Accessor.Form.BITS;
    CodeBlock.Builder locate = CodeBlock.builder();
    if (accessor.indexCount() > 0) {
      locate.addStatement("int element = $L", PoolCode.element(column, PoolCode.IN_ROW));
    }
    CodeBlock held = layout == null ? inLane(column) : inBytes(column, layout).read();
    CodeBlock value =
        raw ? CodeBlock.of("value") : PoolCode.encode(column, "value", PoolCode.IN_ROW);

    return List.of(
        getter(accessor)
            .addCode(locate.build())
            .addStatement("return $L", raw ? held : code.decode(column, held))
            .build(),
        setter(accessor)
            .addCode(locate.build())
            .addStatement(
                layout == null
                    ? CodeBlock.of("$L = $L", held, value)
                    : inBytes(column, layout).write(value, PoolCode.IN_ROW))
            .addCode(mark(component))
            .addCode(
                component.isIndexed(column) ? "pool." + Node.LANE_SET + ".reindex(row);\n" : "")
            .build());
  }

  /** Returns the statement that records a write to the row, if its component is tracked. */
  static String mark(ComponentModel component) {
    return component.is(Trait.TRACKED)
        ? "pool." + Node.WRITTEN_ROWS + "[row >>> 6] |= 1L << row;\n"
        : "";
  }

  private List<MethodSpec> ofCollection(Accessor whole) {
    CollectionMethods collection = new CollectionMethods(component, whole.node(), medium);
    CellEdits edits = CellEdits.of(component, whole.node(), medium);
    List<MethodSpec> methods = new ArrayList<>();
    methods.add(getter(whole).addCode(collection.load()).build());
    methods.add(
        setter(whole)
            .addStatement(code.call(checker(whole.node()), List.of(), "value"))
            .addCode(edits.store())
            .build());
    methods.add(checker(whole).addCode(edits.check()).build());
    collection
        .calls()
        .forEach(
            (call, body) ->
                methods.add(
                    rowMethod(call.method(), 0)
                        .returns(call.returns())
                        .addParameters(call.parameters())
                        .addCode(body)
                        .build()));
    return methods;
  }

  private static CodeBlock inLane(Node column) {
    String shaped =
        column.hasLanePerElement() ? "[element][row]" : "[row * " + column.width() + " + element]";
    return CodeBlock.of(
        "pool.$L$L", column.laneField(), column.fullShape().isEmpty() ? "[row]" : shaped);
  }

  private static CellCode inBytes(Node column, RowLayout layout) {
    RowLayout.Cell cell =
        layout.cells().stream()
            .filter(each -> each.column().path().equals(column.path()))
            .findFirst()
            .orElseThrow();
    return new CellCode(
        column,
        "pool." + Node.SLOT_MEMORY,
        CodeBlock.of(
            "pool.$L + row * $L$L$L",
            Node.SLOT_START,
            layout.stride(),
            cell.offset() == 0 ? "" : " + " + cell.offset(),
            CellCode.elementOffset(cell)));
  }

  private List<MethodSpec> ofRecord(Accessor accessor) {
    Node node = accessor.node();
    List<String> indexes = Code.indexes(accessor.indexCount());
    return List.of(
        getter(accessor)
            .addStatement("return $L", newRecord(accessor.valueType(), node.children(), indexes))
            .build(),
        setter(accessor)
            .addStatement(code.call(checker(node), List.of(), "value"))
            .addCode(writeRecord(node.children(), indexes, RowMethods::accessorCall))
            .build(),
        checker(accessor).addCode(checkRecord(node.path(), node.children())).build());
  }

  private List<MethodSpec> ofArray(Accessor accessor) {
    Node node = accessor.node();
    List<String> indexes = Code.indexes(node.fullShape().size());
    List<String> own = indexes.subList(accessor.indexCount(), indexes.size());
    String element = "value[" + String.join("][", own) + "]";
    CodeBlock read = CodeBlock.of("$L = $L", element, code.call(node.accessor(), indexes));
    return List.of(
        getter(accessor)
            .addStatement(
                "$T value = $L",
                accessor.valueType(),
                Code.newArray(node.field().elementType(), node.field().shape()))
            .addCode(forEachElement(node, own, read))
            .addStatement("return value")
            .build(),
        setter(accessor)
            .addStatement(code.call(checker(node), List.of(), "value"))
            .addCode(forEachElement(node, own, code.call(node.setter(), indexes, element)))
            .build(),
        checker(accessor).addCode(checkArray(node, 0, "value")).build());
  }

  private CodeBlock checkArray(Node node, int dimension, String value) {
    List<Integer> shape = node.field().shape();
    if (dimension == shape.size()) {
      return checkElement(node, value);
    }
    CodeBlock.Builder body =
        CodeBlock.builder()
            .addStatement(PoolCode.check("present", node.path(), value))
            .addStatement(
                PoolCode.check("length", node.path(), value + ".length", shape.get(dimension)));
    String index = Code.index(dimension);
    CodeBlock inner = checkArray(node, dimension + 1, value + "[" + index + "]");
    if (!inner.isEmpty()) {
      beginLoop(body, index, shape.get(dimension)).add(inner).endControlFlow();
    }
    return body.build();
  }

  CodeBlock checkElement(Node node, String value) {
    CodeBlock.Builder body = CodeBlock.builder();
    if (!node.isColumn() || node.isCollection()) {
      body.addStatement(code.call(checker(node), List.of(), value));
    } else if (PoolCode.narrows(node)) {
      body.addStatement(PoolCode.narrow(node, value));
    } else if (node.dtype() == DType.ENTITY) {
      body.add(checkReference(node, PoolCode.encode(node, value, PoolCode.IN_ROW)));
    }
    return body.build();
  }

  /** Returns what refuses an entity's bits that a fixed world cannot hold. Lanes hold any. */
  CodeBlock checkReference(Node node, CodeBlock bits) {
    return layout == null
        ? CodeBlock.of("")
        : CodeBlock.of("$L;\n", PoolCode.check("entity", node.path(), bits));
  }

  private static CodeBlock forEachElement(Node node, List<String> indexes, CodeBlock statement) {
    CodeBlock.Builder loops = CodeBlock.builder();
    for (int d = 0; d < indexes.size(); d++) {
      beginLoop(loops, indexes.get(d), node.field().shape().get(d));
    }
    loops.addStatement(statement);
    indexes.forEach(index -> loops.endControlFlow());
    return loops.build();
  }

  private static CodeBlock.Builder beginLoop(CodeBlock.Builder body, String index, int length) {
    return body.beginControlFlow("for (int $L = 0; $L < $L; $L++)", index, index, length, index);
  }

  private MethodSpec.Builder getter(Accessor accessor) {
    return rowMethod(accessor.getter(), accessor.indexCount()).returns(accessor.valueType());
  }

  private MethodSpec.Builder setter(Accessor accessor) {
    return rowMethod(accessor.setter(), accessor.indexCount())
        .addParameter(accessor.valueType(), "value");
  }

  private MethodSpec.Builder checker(Accessor accessor) {
    return rowMethod(checker(accessor.node()), 0)
        .addModifiers(Modifier.PRIVATE)
        .addParameter(accessor.valueType(), "value");
  }

  private static String checker(Node node) {
    return "check" + Identifiers.capitalize(node.accessor());
  }

  private MethodSpec.Builder rowMethod(String name, int indexCount) {
    return MethodSpec.methodBuilder(name)
        .addModifiers(Modifier.STATIC)
        .addParameter(pool, "pool")
        .addParameter(TypeName.INT, "row")
        .addParameters(Code.indexParameters(indexCount));
  }
}
