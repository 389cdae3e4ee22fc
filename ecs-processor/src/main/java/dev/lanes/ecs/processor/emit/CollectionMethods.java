package dev.lanes.ecs.processor.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import dev.lanes.ecs.processor.model.Accessor;
import dev.lanes.ecs.processor.model.CollectionModel;
import dev.lanes.ecs.processor.model.ComponentModel;
import dev.lanes.ecs.processor.model.ElementCall;
import dev.lanes.ecs.processor.model.Node;
import dev.lanes.ecs.processor.model.RuntimeTypes;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import javax.lang.model.element.Modifier;

/** Writes the static methods of a pool for a list, set or map field. */
final class CollectionMethods {
  private final ComponentModel component;
  private final Node field;
  private final CollectionModel.Kind kind;
  private final List<Node> roots;
  private final ClassName pool;
  private final ClassName elementPool;

  /** The constant that works on its cells, and the arguments that name a cell. */
  private final CodeBlock type;

  private final String cell;

  CollectionMethods(ComponentModel component, Node field) {
    this.component = component;
    this.field = field;
    kind = CollectionModel.of(field).kind();
    roots = CollectionModel.of(field).roots();
    pool = component.names().pool();
    elementPool = CollectionModel.element(component, field).names().pool();
    type = CodeBlock.of("$T.$L", pool, field.elementTypeField());
    cell = "pool." + field.laneField() + ", row";
  }

  FieldSpec constant() {
    return FieldSpec.builder(
            ParameterizedTypeName.get(RuntimeTypes.ELEMENT_TYPE, elementPool),
            field.elementTypeField(),
            Modifier.STATIC,
            Modifier.FINAL)
        .initializer(
            "new $T<>($T.BINDING, $L)",
            RuntimeTypes.ELEMENT_TYPE,
            elementPool,
            kind != CollectionModel.Kind.LIST)
        .build();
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
            .map(
                root ->
                    CodeBlock.of(
                        "$T.$L($L.pool($L), at)", elementPool, root.accessor(), type, cell))
            .toList();
    return CodeBlock.builder()
        .addStatement("$T value = new $T<>()", declared, made)
        .beginControlFlow("for (int at = 0; at < $L; at++)", size())
        .addStatement(
            "value.$L($L)", kind == CollectionModel.Kind.MAP ? "put" : "add", Code.list(parts))
        .endControlFlow()
        .addStatement(
            "return $T.unmodifiable$L(value)", Collections.class, declared.rawType().simpleName())
        .build();
  }

  /** Returns the body of the method that checks a whole value, by copying it aside. */
  CodeBlock check() {
    boolean isMap = kind == CollectionModel.Kind.MAP;
    List<String> parts = isMap ? List.of("each.getKey()", "each.getValue()") : List.of("each");
    CodeBlock.Builder body =
        CodeBlock.builder()
            .addStatement(PoolCode.check("present", field.path(), "value"))
            .addStatement("$L.begin()", type)
            .beginControlFlow("for (var each : value$L)", isMap ? ".entrySet()" : "");
    for (int i = 0; i < roots.size(); i++) {
      if (roots.get(i).field().type().isPrimitive()) {
        body.addStatement(PoolCode.check("present", field.path() + "[]", parts.get(i)));
      }
      body.add(draft(roots.get(i), parts.get(i)));
    }
    return body.addStatement("$L.append()", type).endControlFlow().build();
  }

  /** Returns the rest of the setter of the whole field, once the value has been checked. */
  CodeBlock store() {
    return CodeBlock.of("$L.replace($L);\n$L", type, cell, mark());
  }

  /** Returns each method that works on elements, with its body. */
  Map<RowCall, CodeBlock> calls() {
    Map<RowCall, CodeBlock> calls = new LinkedHashMap<>();
    for (ElementCall call : ElementCall.of(field)) {
      List<Node> given = given(call.op());
      for (boolean takesBits :
          given.stream().anyMatch(Node::isEntity) ? List.of(false, true) : List.of(false)) {
        CodeBlock.Builder body = CodeBlock.builder();
        given.forEach(root -> body.add(draft(root, root.path())));
        calls.put(declare(call, given, takesBits), body.add(finish(call)).build());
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

  private CodeBlock finish(ElementCall call) {
    CodeBlock indexOf = CodeBlock.of("$L.indexOf($L)", type, cell);
    return switch (call.op()) {
      case SIZE -> CodeBlock.of("return $L;\n", size());
      case GET -> CodeBlock.of("$L;\nreturn $L;\n", checkAt(""), onElement(call));
      case SET -> CodeBlock.of("$L;\n$L;\n$L", checkAt(""), onElement(call), mark());
      case ADD -> CodeBlock.of("$L.insert($L, $L);\n$L", type, cell, size(), mark());
      case INSERT -> CodeBlock.of("$L.insert($L, $L);\n$L", type, cell, checkAt(" + 1"), mark());
      case PUT -> CodeBlock.of("$Lreturn $L.put($L);\n", mark(), type, cell);
      case INDEX_OF -> CodeBlock.of("return $L;\n", indexOf);
      case CONTAINS -> CodeBlock.of("return $L >= 0;\n", indexOf);
      case REMOVE -> CodeBlock.of("$Lreturn $L.remove($L, $L);\n", mark(), type, cell, indexOf);
      case REMOVE_AT -> CodeBlock.of("$L.remove($L, $L);\n$L", type, cell, checkAt(""), mark());
      case CLEAR -> CodeBlock.of("$L.clear($L);\n$L", type, cell, mark());
    };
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

  private CodeBlock onElement(ElementCall call) {
    Accessor part = Objects.requireNonNull(call.accessor());
    List<Object> arguments =
        new ArrayList<>(List.of(CodeBlock.of("$L.pool($L)", type, cell), "at"));
    arguments.addAll(Code.indexes(part.indexCount()));
    if (call.isWrite()) {
      arguments.add("value");
    }
    return CodeBlock.of(
        "$T.$L($L)",
        elementPool,
        call.isWrite() ? part.setter() : part.getter(),
        Code.list(arguments));
  }

  private CodeBlock draft(Node root, String value) {
    return CodeBlock.of("$T.$L($L.draft(), 0, $L);\n", elementPool, root.setter(), type, value);
  }

  private CodeBlock checkAt(String beyond) {
    return PoolCode.check("index", field.path(), "at", CodeBlock.of("$L$L", size(), beyond));
  }

  private CodeBlock size() {
    return CodeBlock.of("$L.size($L)", type, cell);
  }

  private String mark() {
    return RowMethods.mark(component);
  }
}
