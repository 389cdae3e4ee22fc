package dev.lanes.ecs.inspector.outline;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.lanes.ecs.AnyWorld;
import dev.lanes.ecs.inspector.view.Ids;
import dev.lanes.ecs.inspector.view.Json;
import java.util.ArrayList;
import java.util.List;

/** What the page shows of some rows of a listing. */
public final class Lines {
  private record Line(
      int row, String label, List<Class<? extends Record>> components, int children) {}

  private final List<Line> lines = new ArrayList<>();
  private final Outline outline;
  private final Listing listing;
  private final int first;
  private final int size;

  /** Reads none yet. */
  public Lines(Outline outline, Listing listing, int first, int size) {
    this.outline = outline;
    this.listing = listing;
    this.first = first;
    this.size = size;
  }

  /** Returns how many there are to read. */
  public int size() {
    return size;
  }

  /** Reads one, unless its entity has died. For the world's thread. */
  public void read(int line) {
    AnyWorld world = outline.world();
    long entity = listing.entity(first + line);
    if (world.isAlive(entity)) {
      String label = outline.looks().label(world, entity);
      lines.add(
          new Line(first + line, label, world.componentsOf(entity), outline.childCount(entity)));
    }
  }

  /** Describes those that it has read. */
  public JsonNode toJson() {
    ArrayNode json = Json.array();
    for (Line line : lines) {
      long parent = listing.parent(line.row());
      ObjectNode item = json.addObject().put("id", Ids.of(listing.entity(line.row())));
      item.put("name", line.label()).put("children", line.children()).put("row", line.row());
      item.put("depth", listing.depth(line.row()));
      item.put("parent", parent == 0 ? null : Ids.of(parent));
      ArrayNode names = item.putArray("components");
      line.components().forEach(type -> names.add(outline.types().schema().component(type).name()));
    }
    return json;
  }
}
