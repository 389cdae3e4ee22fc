package dev.lanes.ecs.bulk;

import dev.lanes.ecs.EcsException;
import dev.lanes.ecs.Query;
import dev.lanes.ecs.annotations.DType;
import dev.lanes.ecs.lanes.Column;
import dev.lanes.ecs.lanes.FieldNode;
import dev.lanes.ecs.storage.Part;
import dev.lanes.ecs.tables.TableQuery;
import java.util.ArrayList;
import java.util.List;

/** Finds the view of a component's field. */
final class StoredFields {
  private StoredFields() {}

  /** Returns the view, if {@code wanted} is the class for the field's dtype. */
  static View find(Query query, Class<? extends Record> component, String path, Class<?> wanted) {
    if (!(query instanceof TableQuery tables)) {
      throw new EcsException(
          "Expected a query of a World, but got "
              + query
              + ". A fixed world has no whole fields: use a @ForEach method.");
    }
    tables.requireWholeTables();
    Part<?, ?> part = tables.core().parts().of(component);
    String name = part.binding().name() + "." + path;
    if (!tables.requires(part)) {
      throw cannotView(
          name,
          query
              + " does not require that component. Use query.with("
              + component.getSimpleName()
              + ".class).");
    }
    List<String> paths = part.columns().stream().map(column -> column.field().path()).toList();
    int index = path == null ? -1 : paths.indexOf(path);
    if (index < 0) {
      throw cannotView(name, "no column has that path. Use one of " + paths + ".");
    }
    Column column = part.columns().get(index);
    if (column.field().role() != FieldNode.ListRole.NONE) {
      throw cannotView(name, "it is part of a collection. Use a @ForEach method.");
    }
    Class<?> actual = classFor(column.dtype(), name);
    if (actual != wanted) {
      throw cannotView(
          name + " as " + wanted.getSimpleName(),
          "its dtype is " + column.dtype() + ". Use " + actual.getSimpleName() + ".");
    }
    List<Element> elements = new ArrayList<>(column.width());
    for (int e = 0; e < column.width(); e++) {
      elements.add(new Element.Stored(part, index, e, column.dtype(), column.stride()));
    }
    return new View(tables, name, column.shape(), elements, null);
  }

  private static Class<?> classFor(DType dtype, String name) {
    return switch (dtype) {
      case BOOL -> Mask.class;
      case INT8, INT16, INT32, UINT8, UINT16 -> IntField.class;
      case INT64, UINT32 -> LongField.class;
      case FLOAT32 -> FloatField.class;
      case FLOAT64 -> DoubleField.class;
      case AUTO, STRING, ENUM, ENTITY, OBJECT ->
          throw cannotView(
              name, "its dtype is " + dtype + ", not a number or BOOL. Use a @ForEach method.");
    };
  }

  private static EcsException cannotView(String name, String why) {
    return new EcsException("Cannot view " + name + ": " + why);
  }
}
