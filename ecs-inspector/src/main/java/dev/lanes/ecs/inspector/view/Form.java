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
import java.util.ArrayList;
import java.util.List;

/** One record's values, flattened into labelled rows of cells. */
public final class Form {
  /** A field that is not a nested record. An object with no codec has no cells. */
  private record Row(String label, FieldInfo field, List<Cell> cells) {}

  private final Owner owner;
  private final JsonNode values;
  private final List<Row> rows = new ArrayList<>();

  /** Takes the record's part of a save, and of that save's schema, which tells of codecs. */
  Form(Owner owner, JsonNode values, JsonNode header) {
    this.owner = owner;
    this.values = values;
    addRows(owner.type().fields(), header, "");
  }

  /** Returns what holds the values. */
  public Owner owner() {
    return owner;
  }

  /** Returns every cell, in declaration order. */
  public List<Cell> cells() {
    return rows.stream().flatMap(row -> row.cells().stream()).toList();
  }

  /** Returns the cell with this pointer. */
  public Cell cell(String at) {
    return cells().stream()
        .filter(cell -> cell.at().equals(at))
        .findFirst()
        .orElseThrow(() -> Refusal.invalid(owner.type().name() + " has no value " + at + "."));
  }

  /** Writes one cell to the world. The form must be of this same moment. */
  public void write(AnyWorld world, Cell cell) {
    JsonPointer pointer = JsonPointer.compile(cell.at());
    JsonNode parent = values.at(pointer.head());
    if (parent instanceof ArrayNode array) {
      array.set(pointer.last().getMatchingIndex(), cell.toSaved());
    } else {
      ((ObjectNode) parent).set(pointer.last().getMatchingProperty(), cell.toSaved());
    }
    String field = pointer.getMatchingProperty();
    owner.patch(world, Json.object().set(field, values.path(field)));
  }

  ObjectNode toJson() {
    Entity target = owner.target();
    ObjectNode json = Json.object().put("type", owner.type().name());
    json.put("target", target == null ? null : Ids.of(target));
    ArrayNode fields = json.putArray("fields");
    for (Row row : rows) {
      FieldInfo info = row.field();
      DType dtype = row.cells().isEmpty() ? DType.OBJECT : row.cells().get(0).dtype();
      ObjectNode field = fields.addObject().put("label", row.label()).put("dtype", dtype.name());
      field.put("saved", info.serializable());
      info.shape().forEach(field.putArray("shape")::add);
      info.enumConstants().forEach(field.putArray("constants")::add);
      ArrayNode cells = field.putArray("cells");
      row.cells().forEach(cell -> cells.addObject().put("at", cell.at()).put("text", cell.text()));
    }
    return json;
  }

  private void addRows(List<FieldInfo> fields, JsonNode header, String outer) {
    for (FieldInfo field : fields) {
      String at = outer + "/" + field.name();
      String codec = header.path(field.name()).path("codec").asText();
      DType dtype = codec.isEmpty() ? field.dtype() : DType.OBJECT;
      List<String> elements = elements(at, codec.equals("WHOLE") ? List.of() : field.shape());
      if (values.at(at).isMissingNode()) {
        rows.add(new Row(label(at), field, List.of()));
      } else if (dtype == null) {
        JsonNode inner = header.path(field.name()).path("fields");
        elements.forEach(element -> addRows(field.fields(), inner, element));
      } else {
        List<Cell> cells = elements.stream().map(e -> Cell.of(e, dtype, values.at(e))).toList();
        rows.add(new Row(label(at), field, cells));
      }
    }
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

  private static String label(String at) {
    return at.substring(1).replaceAll("/(\\d+)", "[$1]").replace('/', '.');
  }
}
