package dev.lanes.ecs.processor.emit;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import dev.lanes.ecs.processor.model.Accessor;
import dev.lanes.ecs.processor.model.CollectionModel;
import dev.lanes.ecs.processor.model.ComponentModel;
import dev.lanes.ecs.processor.model.ElementCall;
import dev.lanes.ecs.processor.model.Medium;
import dev.lanes.ecs.processor.model.Node;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Writes the static methods of a pool for a list, set or map field. */
final class CollectionMethods {
  private final ComponentModel component;
  private final Node field;
  private final CollectionModel.Kind kind;
  private final List<Node> roots;
  private final CellEdits edits;

  CollectionMethods(ComponentModel component, Node field, Medium medium) {
    this.component = component;
    this.field = field;
    kind = CollectionModel.of(field).kind();
    roots = CollectionModel.of(field).roots();
    edits = CellEdits.of(component, field, medium);
  }

  /** Returns the body of the getter of the whole field. */
  CodeBlock load() {
    ParameterizedTypeName declared = (ParameterizedTypeName) field.field().type();
    Class<?> made =
        switch (kind) {
          case LIST -> ArrayList.class;
          case SET -> LinkedHashSet.class;
          case MAP -> LinkedHashMap.class;
        };
    List<CodeBlock> parts =
        roots.stream()
            .map(root -> edits.onElement(new Accessor(root, Accessor.Form.ELEMENT), false))
            .toList();
    return CodeBlock.builder()
        .addStatement("$T value = new $T<>()", declared, made)
        .beginControlFlow("for (int at = 0; at < $L; at++)", edits.size())
        .addStatement(
            "value.$L($L)", kind == CollectionModel.Kind.MAP ? "put" : "add", Code.list(parts))
        .endControlFlow()
        .addStatement(
            "return $T.unmodifiable$L(value)", Collections.class, declared.rawType().simpleName())
        .build();
  }

  /** Returns each method that works on elements, with its body. */
  Map<RowCall, CodeBlock> calls() {
    Map<RowCall, CodeBlock> calls = new LinkedHashMap<>();
    for (ElementCall call : ElementCall.of(field)) {
      List<Node> given = given(call.op());
      for (boolean takesBits :
          given.stream().anyMatch(Node::isEntity) ? List.of(false, true) : List.of(false)) {
        calls.put(declare(call, given, takesBits), body(call, given, takesBits));
      }
    }
    return calls;
  }

  /** Returns the parts of an element that a method takes. */
  private List<Node> given(ElementCall.Op op) {
    return switch (op) {
      case ADD, INSERT, PUT -> roots;
      case INDEX_OF, CONTAINS, REMOVE -> roots.subList(0, 1);
      case SIZE, GET, SET, REMOVE_AT, CLEAR -> List.of();
    };
  }

  private RowCall declare(ElementCall call, List<Node> given, boolean takesBits) {
    Accessor part = call.accessor();
    List<ParameterSpec> parameters = new ArrayList<>();
    if (part != null
        || call.op() == ElementCall.Op.INSERT
        || call.op() == ElementCall.Op.REMOVE_AT) {
      parameters.add(ParameterSpec.builder(TypeName.INT, "at").build());
    }
    if (part != null) {
      parameters.addAll(Code.indexParameters(part.indexCount()));
    }
    if (part != null && call.isWrite()) {
      parameters.add(ParameterSpec.builder(part.valueType(), "value").build());
    }
    given.forEach(
        root ->
            parameters.add(
                ParameterSpec.builder(
                        takesBits && root.isEntity() ? TypeName.LONG : root.field().type(),
                        root.path())
                    .build()));
    TypeName returns =
        switch (call.op()) {
          case SIZE, INDEX_OF -> TypeName.INT;
          case GET -> Objects.requireNonNull(part).valueType();
          case PUT, CONTAINS, REMOVE -> TypeName.BOOLEAN;
          case SET, ADD, INSERT, REMOVE_AT, CLEAR -> TypeName.VOID;
        };
    return new RowCall(
        component.type(),
        call.name(),
        returns,
        parameters,
        describe(call),
        call.name(),
        false,
        call.isWrite());
  }

  private CodeBlock body(ElementCall call, List<Node> given, boolean takesBits) {
    Accessor part = call.accessor();
    if (part == null) {
      return call.op() == ElementCall.Op.SIZE
          ? CodeBlock.of("return $L;\n", edits.size())
          : edits.edit(call.op(), given, takesBits);
    }
    CodeBlock onElement = edits.onElement(part, call.isWrite());
    return call.isWrite()
        ? CodeBlock.of(
            "$L;\n$L;\n$L", edits.checkAt(field, ""), onElement, RowMethods.mark(component))
        : CodeBlock.of("$L;\nreturn $L;\n", edits.checkAt(field, ""), onElement);
  }

  private String describe(ElementCall call) {
    String name = "{@code " + field.path() + "}";
    Accessor part = call.accessor();
    String what =
        part == null
            ? ""
            : "{@code " + part.node().path() + "} of the element at a position of " + name + ".";
    return switch (call.op()) {
      case SIZE -> "Returns how many elements " + name + " has.";
      case GET -> "Returns " + what;
      case SET -> "Sets " + what;
      case ADD -> "Adds an element to the end of " + name + ".";
      case INSERT -> "Inserts an element at a position of " + name + ".";
      case PUT -> "Puts an element in " + name + ", and returns whether it is new.";
      case INDEX_OF -> "Returns its position in " + name + ", or -1.";
      case CONTAINS -> "Returns whether " + name + " has it.";
      case REMOVE -> "Removes it from " + name + ", and returns whether it was there.";
      case REMOVE_AT ->
          "Removes the element at a position of " + name + ". The later ones move up.";
      case CLEAR -> "Removes every element of " + name + ".";
    };
  }
}
