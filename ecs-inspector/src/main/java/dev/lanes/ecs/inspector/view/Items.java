package dev.lanes.ecs.inspector.view;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.BooleanNode;
import com.fasterxml.jackson.databind.node.NullNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.lanes.ecs.FieldInfo;
import dev.lanes.ecs.annotations.DType;
import dev.lanes.ecs.inspector.http.Refusal;
import dev.lanes.ecs.tooling.Fields;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;

/** The elements of a list, a set or a map, as a save has them. */
public record Items(Fields.Element element, ArrayNode array) {
  static String kindOf(Fields.Element element) {
    if (!element.isSorted()) {
      return "list";
    }
    return element.fields().size() == 1 ? "set" : "map";
  }

  /** Adds a plain element, whose key in a set or a map is one that it lacks. */
  public void append() {
    List<FieldInfo> fields = element.fields();
    JsonNode first = element.isSorted() ? unusedKey() : sample(fields.get(0), 0);
    if (fields.size() == 1) {
      array.add(first);
    } else {
      ObjectNode entry = array.addObject().set(fields.get(0).name(), first);
      entry.set(fields.get(1).name(), sample(fields.get(1), 0));
    }
  }

  /** Removes one. */
  public void delete(int index) {
    require(index);
    array.remove(index);
  }

  /** Swaps one with the one before it. */
  public void raise(int index) {
    require(index);
    require(index - 1);
    array.insert(index - 1, array.remove(index));
  }

  /** Refuses a set or a map in which an edit has made two keys alike, since one would be lost. */
  public void requireUniqueKeys() {
    if (element.isSorted() && keys().size() < array.size()) {
      throw Refusal.invalid("The " + kindOf(element) + " already has that. Choose another.");
    }
  }

  private void require(int index) {
    if (index < 0 || index >= array.size()) {
      throw Refusal.invalid("It has no element " + index + ". The game may have changed it.");
    }
  }

  private Set<String> keys() {
    Set<String> keys = new HashSet<>();
    for (JsonNode item : array) {
      JsonNode key =
          element.fields().size() == 1 ? item : item.path(element.fields().get(0).name());
      keys.add(spelling(key));
    }
    return keys;
  }

  /** Spells a typed 1 and a saved 1.0 alike. */
  private static String spelling(JsonNode key) {
    if (!key.isContainerNode()) {
      return key.isPojo() ? key.toString().replaceFirst("\\.0*$", "") : key.toString();
    }
    StringJoiner members = new StringJoiner(",", "[", "]");
    key.forEach(member -> members.add(spelling(member)));
    return members.toString();
  }

  private JsonNode unusedKey() {
    Set<String> used = keys();
    for (int number = 0; number <= used.size(); number++) {
      JsonNode key = sample(element.fields().get(0), number);
      if (!used.contains(spelling(key))) {
        return key;
      }
    }
    throw Refusal.invalid("There is no unused key to add. Change or remove one first.");
  }

  /** Returns a value of a field, which differs with the number as far as its type allows. */
  private static JsonNode sample(FieldInfo field, int number) {
    JsonNode value = sampleElement(field, number);
    List<Integer> shape = Fields.savedShape(field);
    for (int axis = shape.size() - 1; axis >= 0; axis--) {
      ArrayNode around = Json.array();
      while (around.size() < shape.get(axis)) {
        around.add(value);
      }
      value = around;
    }
    return value;
  }

  private static JsonNode sampleElement(FieldInfo field, int number) {
    if (Fields.isCoded(field)) {
      return Fields.elementOf(field) == null ? NullNode.getInstance() : Json.array();
    }
    DType dtype = field.dtype();
    if (dtype == null) {
      ObjectNode members = Json.object();
      field.fields().stream()
          .filter(FieldInfo::serializable)
          .forEach(member -> members.set(member.name(), sample(member, number)));
      return members;
    }
    List<String> constants = field.enumConstants();
    return switch (dtype) {
      case BOOL -> BooleanNode.valueOf(number > 0);
      case STRING -> TextNode.valueOf(number == 0 ? "" : "new " + number);
      case ENUM ->
          constants.isEmpty()
              ? NullNode.getInstance()
              : TextNode.valueOf(constants.get(number % constants.size()));
      case ENTITY, OBJECT -> NullNode.getInstance();
      case INT8, INT16, INT32, INT64, UINT8, UINT16, UINT32, FLOAT32, FLOAT64, AUTO ->
          Json.number(Integer.toString(number));
    };
  }
}
