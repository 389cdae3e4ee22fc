package dev.lanes.ecs.inspector.api;

import com.fasterxml.jackson.databind.JsonNode;
import dev.lanes.ecs.ComponentType;
import dev.lanes.ecs.Entity;
import dev.lanes.ecs.inspector.http.Refusal;
import dev.lanes.ecs.inspector.scene.Area;
import dev.lanes.ecs.inspector.scene.Point;
import dev.lanes.ecs.inspector.time.Watched;
import dev.lanes.ecs.inspector.view.Form;
import dev.lanes.ecs.inspector.view.Ids;
import dev.lanes.ecs.inspector.view.Json;
import dev.lanes.ecs.inspector.view.Owner;
import dev.lanes.ecs.inspector.view.Types;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The JSON object that is the body of a call. */
final class Arguments {
  private final JsonNode body;
  private final Types types;

  Arguments(byte[] bytes, Types types) {
    this.types = types;
    try {
      body = Json.parse(bytes);
    } catch (IOException malformed) {
      throw Refusal.malformed("The body is not JSON. Send one JSON object.");
    }
    if (!body.isObject()) {
      throw Refusal.malformed("The body is not an object. Send one JSON object.");
    }
  }

  String text(String key) {
    if (!body.path(key).isTextual()) {
      throw Refusal.malformed("\"" + key + "\" must be a string.");
    }
    return body.path(key).asText();
  }

  @Nullable String textOrNull(String key) {
    return body.path(key).isNull() ? null : text(key);
  }

  boolean flag(String key) {
    return body.path(key).booleanValue();
  }

  /** Returns 0 if it is left out. */
  int count(String key) {
    return (int) digits(key, 9);
  }

  long whole(String key) {
    return digits(key, 18);
  }

  Point point() {
    return new Point(number("x"), number("y"));
  }

  @Nullable Point pointOrNull() {
    return body.hasNonNull("x") ? point() : null;
  }

  Area area() {
    return new Area(number("left"), number("top"), number("right"), number("bottom"));
  }

  /** Returns the text for each pointer. */
  Map<String, @Nullable String> cells() {
    Map<String, @Nullable String> cells = new LinkedHashMap<>();
    for (JsonNode cell : body.path("cells")) {
      cells.put(cell.path("at").asText(), cell.path("text").textValue());
    }
    return cells;
  }

  Watched field() {
    Owner owner = owner();
    return new Watched(
        types.probe(owner.type(), Form.label(text("at"))), Entity.bitsOf(owner.entity()));
  }

  @Nullable Watched watched() {
    return body.hasNonNull("at") ? field() : null;
  }

  Entity entity(String key) {
    return Ids.parse(text(key));
  }

  @Nullable Entity entityOrNull(String key) {
    return body.hasNonNull(key) ? entity(key) : null;
  }

  List<Entity> entities() {
    return entities("entities");
  }

  List<Entity> entitiesOrNone(String key) {
    return body.has(key) ? entities(key) : List.of();
  }

  ComponentType<?> type() {
    return types.named(text("type"));
  }

  Owner owner() {
    return new Owner(type(), entityOrNull("entity"), entityOrNull("target"));
  }

  private List<Entity> entities(String key) {
    if (!body.path(key).isArray()) {
      throw Refusal.malformed("\"" + key + "\" must be an array of ids.");
    }
    Set<Entity> entities = new LinkedHashSet<>();
    body.path(key).forEach(id -> entities.add(Ids.parse(id.asText())));
    return List.copyOf(entities);
  }

  private long digits(String key, int most) {
    String digits = body.has(key) ? body.path(key).toString() : "0";
    if (!digits.matches("\\d{1," + most + "}")) {
      throw Refusal.malformed("\"" + key + "\" must be a whole number from 0.");
    }
    return Long.parseLong(digits);
  }

  private double number(String key) {
    // A parsed number keeps its text, as a POJO.
    double number =
        body.path(key).isPojo() ? Double.parseDouble(body.path(key).toString()) : Double.NaN;
    if (!Double.isFinite(number)) {
      throw Refusal.malformed("\"" + key + "\" must be a number.");
    }
    return number;
  }
}
