package dev.lanes.ecs.inspector.view;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.lanes.ecs.AnyWorld;
import dev.lanes.ecs.Entity;
import dev.lanes.ecs.FieldInfo;
import dev.lanes.ecs.annotations.DType;
import dev.lanes.ecs.inspector.http.Refusal;
import dev.lanes.ecs.tooling.Fields;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One record's values, flattened into labelled rows of cells. */
public final class Form {
  private static final int MAX_ITEMS = 200;

  /**
   * A field that is not a nested record. An object with no codec has no cells.
   *
   * @param items the rows of each of a collection's first elements; its one cell has them all
   */
  private record Row(String at, FieldInfo field, List<Cell> cells, List<List<Row>> items) {
    Stream<Row> withInner() {
      return Stream.concat(
          Stream.of(this), items.stream().flatMap(List::stream).flatMap(Row::withInner));
    }
  }

  private final Owner owner;
  private final JsonNode values;
  private final List<Row> rows = new ArrayList<>();

  /** Takes the record's part of a save. */
  public Form(Owner owner, JsonNode values) {
    this.owner = owner;
    this.values = values;
    addRows(rows, owner.type().fields(), "");
  }

  /** Turns a pointer such as {@code /corners/1/x} into {@code corners[1].x}. */
  public static String label(String at) {
    return at.replaceAll("/(\\d+)", "[$1]").replace('/', '.').replaceFirst("^\\.", "");
  }

  /** Returns what holds the values. */
  public Owner owner() {
    return owner;
  }

  /** Returns every cell, in declaration order, with those of elements after their collection's. */
  public List<Cell> cells() {
    return allRows().flatMap(row -> row.cells().stream()).toList();
  }

  /** Returns the cell with this pointer. */
  public Cell cell(String at) {
    return cells().stream()
        .filter(cell -> cell.at().equals(at))
        .findFirst()
        .orElseThrow(
            () -> Refusal.invalid(owner.type().name() + " has no value " + label(at) + "."));
  }

  /** Returns the elements of the collection with this pointer, to edit in this copy. */
  public Items items(String at) {
    Fields.Element element =
        allRows()
            .filter(row -> row.at().equals(at))
            .findFirst()
            .map(row -> Fields.elementOf(row.field()))
            .orElse(null);
    if (element == null || !(values.at(at) instanceof ArrayNode array)) {
      throw Refusal.invalid(owner.type().name() + " has no collection " + label(at) + ".");
    }
    return new Items(element, array);
  }

  /** Changes a cell in this copy, unless that gives a set or a map around it one key twice. */
  public void edit(String at, @Nullable String text) {
    put(cell(at).with(text));
    allRows()
        .filter(row -> !row.items().isEmpty() && at.startsWith(row.at() + "/"))
        .forEach(row -> items(row.at()).requireUniqueKeys());
  }

  private void put(Cell cell) {
    JsonPointer pointer = JsonPointer.compile(cell.at());
    JsonNode parent = values.at(pointer.head());
    if (parent instanceof ArrayNode array) {
      array.set(pointer.last().getMatchingIndex(), cell.toSaved());
    } else {
      ((ObjectNode) parent).set(pointer.last().getMatchingProperty(), cell.toSaved());
    }
  }

  /** Returns the outermost cell around a pointer, with what this copy now has there. */
  public Cell outer(String at) {
    Cell outer =
        cells().stream()
            .filter(cell -> (at + "/").startsWith(cell.at() + "/"))
            .findFirst()
            .orElseGet(() -> cell(at));
    return Cell.of(outer.at(), outer.dtype(), values.at(outer.at()));
  }

  /** Writes one cell to the world. The form must be of this same moment. */
  public void write(AnyWorld world, Cell cell) {
    put(cell);
    String field = JsonPointer.compile(cell.at()).getMatchingProperty();
    owner.patch(world, Json.object().set(field, values.path(field)));
  }

  /** Describes it, and lets the caller add to the description of each cell. */
  public ObjectNode toJson(BiConsumer<Cell, ObjectNode> remarks) {
    Entity target = owner.target();
    ObjectNode json = Json.object().put("type", owner.type().name());
    json.put("target", target == null ? null : Ids.of(target));
    describe(json.putArray("fields"), rows, "", remarks);
    return json;
  }

  private Stream<Row> allRows() {
    return rows.stream().flatMap(Row::withInner);
  }

  private void describe(
      ArrayNode json, List<Row> described, String outer, BiConsumer<Cell, ObjectNode> remarks) {
    for (Row row : described) {
      FieldInfo info = row.field();
      DType dtype = row.cells().isEmpty() ? DType.OBJECT : row.cells().get(0).dtype();
      ObjectNode field = json.addObject().put("label", label(row.at().substring(outer.length())));
      field.put("dtype", dtype.name()).put("saved", info.serializable());
      info.shape().forEach(field.putArray("shape")::add);
      info.enumConstants().forEach(field.putArray("constants")::add);
      ArrayNode cells = field.putArray("cells");
      for (Cell cell : row.cells()) {
        remarks.accept(cell, cells.addObject().put("at", cell.at()).put("text", cell.text()));
      }
      Fields.Element element = Fields.elementOf(info);
      if (element != null && !row.cells().isEmpty()) {
        field.put("kind", Items.kindOf(element)).put("length", values.at(row.at()).size());
        ArrayNode items = field.putArray("items");
        for (int i = 0; i < row.items().size(); i++) {
          describe(items.addArray(), row.items().get(i), row.at() + "/" + i, remarks);
        }
      }
    }
  }

  private void addRows(List<Row> to, List<FieldInfo> fields, String outer) {
    fields.forEach(field -> addRow(to, field, outer + "/" + field.name()));
  }

  private void addRow(List<Row> to, FieldInfo field, String at) {
    DType dtype = Fields.isCoded(field) ? DType.OBJECT : field.dtype();
    List<String> elements = elements(at, Fields.savedShape(field));
    if (values.at(at).isMissingNode()) {
      to.add(new Row(at, field, List.of(), List.of()));
    } else if (dtype == null) {
      elements.forEach(element -> addRows(to, field.fields(), element));
    } else {
      List<Cell> cells = elements.stream().map(e -> Cell.of(e, dtype, values.at(e))).toList();
      to.add(new Row(at, field, cells, items(Fields.elementOf(field), at)));
    }
  }

  private List<List<Row>> items(Fields.@Nullable Element element, String at) {
    List<List<Row>> items = new ArrayList<>();
    for (int i = 0; element != null && i < Math.min(values.at(at).size(), MAX_ITEMS); i++) {
      List<Row> item = new ArrayList<>();
      if (element.fields().size() == 1) {
        addRow(item, element.fields().get(0), at + "/" + i);
      } else {
        addRows(item, element.fields(), at + "/" + i);
      }
      item.removeIf(row -> row.cells().isEmpty());
      items.add(item);
    }
    return items;
  }

  private static List<String> elements(String at, List<Integer> shape) {
    if (shape.isEmpty()) {
      return List.of(at);
    }
    List<String> elements = new ArrayList<>();
    for (int i = 0; i < shape.get(0); i++) {
      elements.addAll(elements(at + "/" + i, shape.subList(1, shape.size())));
    }
    return elements;
  }
}
