package dev.lanes.ecs.save.jackson;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.JsonNode;
import dev.lanes.ecs.AnyWorld;
import dev.lanes.ecs.Entity;
import dev.lanes.ecs.persist.json.JsonFormat;
import dev.lanes.ecs.persist.json.JsonSave;
import dev.lanes.ecs.save.SaveException;
import dev.lanes.ecs.state.Place;
import dev.lanes.ecs.state.Progress;
import dev.lanes.ecs.state.image.Capture;
import dev.lanes.ecs.state.image.FieldFilter;
import dev.lanes.ecs.state.image.Image;
import dev.lanes.ecs.storage.Internals;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Collections;

/** Turns entities into Jackson trees, for logs, tools and tests. */
public final class JsonTrees {

  private JsonTrees() {}

  /**
   * Returns a new tree of an entity as a save would hold it: its {@code "id"} and its {@code
   * "components"}, as of the last {@code update()}. It may be called during iteration.
   *
   * @throws SaveException if a codec fails
   */
  public static JsonNode of(AnyWorld world, Entity entity) throws SaveException {
    Place place = new Place("Cannot make JSON");
    try {
      ByteArrayOutputStream bytes = new ByteArrayOutputStream();
      Capture capture = new Capture(Internals.core(world), FieldFilter.SERIALIZABLE, place);
      Image image = capture.entities(Collections.singleton(entity), "make JSON of");
      new JsonSave(image, bytes, place).writeSave(world.schema(), Progress.unwatched());
      try (JsonParser parser = JsonFormat.parser(new ByteArrayInputStream(bytes.toByteArray()))) {
        JsonNode save = Mappers.standard().readTree(parser);
        return save.at("/entities/0");
      }
    } catch (IOException failure) {
      throw place.failure(failure);
    } catch (LinkageError failure) {
      throw Mappers.explain(failure);
    }
  }
}
