package dev.lanes.ecs.processor.emit;

import static javax.lang.model.element.Modifier.FINAL;
import static javax.lang.model.element.Modifier.PRIVATE;
import static javax.lang.model.element.Modifier.PUBLIC;
import static javax.lang.model.element.Modifier.STATIC;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.lanes.ecs.annotations.DType;
import dev.lanes.ecs.annotations.Trait;
import dev.lanes.ecs.processor.model.ComponentModel;
import dev.lanes.ecs.processor.model.DTypeRules;
import dev.lanes.ecs.processor.model.Medium;
import dev.lanes.ecs.processor.model.Node;
import dev.lanes.ecs.processor.model.RuntimeTypes;
import java.util.List;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;

/** Emits {@code PositionPool}: typed lanes, and all the code that touches them. */
record PoolEmitter(ComponentModel component) {
  TypeSpec emit() {
    ClassName pool = component.names().pool();
    TypeSpec.Builder type =
        Code.topLevel(TypeSpec.classBuilder(pool), component.isPublic())
            .addModifiers(FINAL)
            .addJavadoc(
                """
                The lanes of {@link $T} in one archetype, for hand-written loops.

                <p>Rows 0 to {@code archetype.size() - 1} are in use; an array may be longer. A pool
                and its arrays are valid until the next {@code update()} or restore. Nothing checks
                what is written to them.
                """,
                component.recordType())
            .addField(binding(pool))
            .addField(RuntimeTypes.LANES, Node.LANE_SET, FINAL)
            .addMethod(constructor())
            .addMethod(factory(pool));
    if (component.is(Trait.TRACKED)) {
      type.addField(long[].class, Node.WRITTEN_ROWS, PRIVATE, FINAL);
    }
    for (Node column : component.columns()) {
      addColumn(type, column);
    }
    component
        .collections()
        .forEach(field -> type.addField(CellEdits.of(component, field, Medium.LANES).constant()));
    RowMethods rows = new RowMethods(component, Medium.LANES);
    component.poolAccessors().forEach(accessor -> type.addMethods(rows.of(accessor)));
    if (!component.isElement()) {
      type.addType(new RowApi(component).cursor(Medium.LANES));
    }
    if (component.isFixable()) {
      type.addType(new SlotsEmitter(component).emit())
          .addType(new RowApi(component).cursor(Medium.SLOTS));
    }
    return type.addType(new BindingEmitter(component).emit()).build();
  }

  private FieldSpec binding(ClassName pool) {
    TypeName type =
        ParameterizedTypeName.get(RuntimeTypes.COMPONENT_BINDING, component.recordType(), pool);
    return FieldSpec.builder(type, "BINDING", PUBLIC, STATIC, FINAL)
        .addJavadoc("Ties the component to the runtime. For generated code.\n")
        .initializer("new $T()", component.names().binding())
        .build();
  }

  private MethodSpec constructor() {
    MethodSpec.Builder constructor =
        MethodSpec.constructorBuilder()
            .addModifiers(PRIVATE)
            .addParameter(RuntimeTypes.LANES, "lanes")
            .addStatement("this.$L = lanes", Node.LANE_SET);
    if (component.is(Trait.TRACKED)) {
      constructor.addStatement("this.$L = lanes.writtenRows()", Node.WRITTEN_ROWS);
    }
    List<Node> columns = component.columns();
    for (int c = 0; c < columns.size(); c++) {
      Node column = columns.get(c);
      constructor.addStatement(
          "this.$L = ($T) lanes.column($L)", column.laneField(), storageType(column), c);
    }
    return constructor.build();
  }

  private static MethodSpec factory(ClassName pool) {
    return MethodSpec.methodBuilder("of")
        .addJavadoc("Returns the pool of an archetype that has this component.\n")
        .addModifiers(PUBLIC, STATIC)
        .returns(pool)
        .addParameter(RuntimeTypes.ARCHETYPE, "archetype")
        .addStatement("return BINDING.pool(archetype)")
        .build();
  }

  private void addColumn(TypeSpec.Builder type, Node column) {
    type.addField(
        storageType(column),
        column.laneField(),
        column.isCollection() ? new Modifier[] {FINAL} : new Modifier[] {PRIVATE, FINAL});
    if (column.isCollection()) {
      // The serializer reads its lane, but a user must not.
      return;
    }
    if (column.dtype() == DType.ENUM) {
      TypeName constant = column.field().elementType();
      type.addField(
          FieldSpec.builder(ArrayTypeName.of(constant), column.constantsField(), STATIC, FINAL)
              .initializer("$T.values()", constant)
              .build());
    }
    if (column.isHidden()) {
      return;
    }
    type.addMethod(rawLane(column));
    String wholeField = DTypeRules.of(column.dtype()).wholeField();
    if (wholeField != null
        && !component.isElement()
        && Stream.of(Trait.SINGLETON, Trait.RELATION, Trait.EVENT).noneMatch(component::is)) {
      ClassName view = RuntimeTypes.wholeField(wholeField);
      type.addMethod(
          MethodSpec.methodBuilder(column.accessor())
              .addJavadoc("Returns {@code $L} across all the entities of a query.\n", column.path())
              .addModifiers(PUBLIC, STATIC)
              .returns(view)
              .addParameter(RuntimeTypes.QUERY, "query")
              .addStatement(
                  "return $T.of(query, $T.class, $L)",
                  view,
                  component.recordType(),
                  Code.string(column.path()))
              .build());
    }
  }

  private static MethodSpec rawLane(Node column) {
    MethodSpec.Builder method =
        MethodSpec.methodBuilder(column.accessor()).addModifiers(PUBLIC).returns(laneType(column));
    if (column.hasLanePerElement()) {
      method
          .addJavadoc("Returns the lane of one element of {@code $L}.", column.path())
          .addParameters(Code.indexParameters(column.fullShape().size()))
          .addStatement(
              "return $L[$L]",
              column.laneField(),
              PoolCode.element(column, Node.LANE_SET + ", -1"));
    } else {
      String layout = column.fullShape().isEmpty() ? "" : ", " + column.width() + " values a row";
      method
          .addJavadoc("Returns the lane of {@code $L}$L.", column.path(), layout)
          .addStatement("return $L", column.laneField());
    }
    return method.addJavadoc("$L\n", encodingNote(column.dtype())).build();
  }

  private static String encodingNote(DType dtype) {
    return switch (dtype) {
      case UINT8, UINT16, UINT32 -> " Read its values as unsigned.";
      case ENUM -> " It holds 0 for null, else the ordinal plus 1.";
      case ENTITY -> " It holds {@code Entity.bits()}, or 0 for null.";
      case BOOL, INT8, INT16, INT32, INT64, FLOAT32, FLOAT64, STRING, OBJECT, AUTO -> "";
    };
  }

  private static TypeName laneType(Node column) {
    return ArrayTypeName.of(DTypeRules.of(column.dtype()).lane());
  }

  private static TypeName storageType(Node column) {
    return column.hasLanePerElement() ? ArrayTypeName.of(laneType(column)) : laneType(column);
  }
}
