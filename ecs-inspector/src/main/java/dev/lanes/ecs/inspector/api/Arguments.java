package dev.lanes.ecs.inspector.api;

import com.fasterxml.jackson.databind.JsonNode;
import dev.lanes.ecs.ComponentType;
import dev.lanes.ecs.Entity;
import dev.lanes.ecs.inspector.http.Refusal;
import dev.lanes.ecs.inspector.view.Ids;
import dev.lanes.ecs.inspector.view.Json;
import dev.lanes.ecs.inspector.view.Owner;
import dev.lanes.ecs.inspector.view.Types;
import java.io.IOException;
import java.util.LinkedHashSet;
import java.util.List;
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

  int offset() {
    String digits = body.has("offset") ? body.path("offset").toString() : "0";
    if (!digits.matches("\\d{1,9}")) {
      throw Refusal.malformed("\"offset\" must be a whole number from 0.");
    }
    return Integer.parseInt(digits);
  }

  Entity entity(String key) {
    return Ids.parse(text(key));
  }

  @Nullable Entity entityOrNull(String key) {
    return body.hasNonNull(key) ? entity(key) : null;
  }

  List<Entity> entities() {
    if (!body.path("entities").isArray()) {
      throw Refusal.malformed("\"entities\" must be an array of ids.");
    }
    Set<Entity> entities = new LinkedHashSet<>();
    body.path("entities").forEach(id -> entities.add(Ids.parse(id.asText())));
    return List.copyOf(entities);
  }

  ComponentType<?> type() {
    return types.named(text("type"));
  }

  Owner owner() {
    return new Owner(type(), entityOrNull("entity"), entityOrNull("target"));
  }
}
