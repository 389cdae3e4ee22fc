package dev.lanes.ecs.inspector.view;

import com.fasterxml.jackson.databind.node.ArrayNode;
import dev.lanes.ecs.AnyWorld;
import dev.lanes.ecs.Entity;
import dev.lanes.ecs.inspector.http.Refusal;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Entities as saves spell them: {@code 7v2}. */
public final class Ids {
  private static final Pattern ID = Pattern.compile("(\\d{1,9})v([1-9]\\d{0,9})");

  private Ids() {}

  /** Returns an entity's id. */
  public static String of(Entity entity) {
    return of(entity.bits());
  }

  /** As {@link #of(Entity)}, from its bits. */
  public static String of(long entity) {
    return (int) entity + "v" + (entity >>> 32);
  }

  /** Returns the handle that an id names, alive or not. */
  public static Entity parse(String id) {
    Matcher parts = ID.matcher(id.strip());
    if (!parts.matches() || Long.parseLong(parts.group(2)) > Integer.MAX_VALUE) {
      throw Refusal.invalid("That is not an entity's id. Write one like 7v1.");
    }
    return Entity.of(Integer.parseInt(parts.group(1)), Integer.parseInt(parts.group(2)));
  }

  /** Returns the entity, or refuses a stale one. */
  public static Entity alive(AnyWorld world, Entity entity) {
    if (!world.isAlive(entity)) {
      throw new Refusal(410, "Entity " + of(entity) + " is not alive. Choose another.");
    }
    return entity;
  }

  /** Returns an array of ids. */
  public static ArrayNode toJson(List<Entity> entities) {
    ArrayNode ids = Json.array();
    entities.forEach(entity -> ids.add(of(entity)));
    return ids;
  }
}
