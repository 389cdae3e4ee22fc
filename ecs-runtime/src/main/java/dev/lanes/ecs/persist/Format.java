package dev.lanes.ecs.persist;

import dev.lanes.ecs.WorldSchema;
import dev.lanes.ecs.lanes.Column;
import dev.lanes.ecs.lanes.FieldNode;
import dev.lanes.ecs.save.SaveException;
import dev.lanes.ecs.state.Place;
import dev.lanes.ecs.state.image.Image;

/** What the JSON and the binary format share: their name, and how versions are checked. */
public final class Format {
  public static final String NAME = "lanes-save";
  public static final int NEWEST_VERSION = 2;

  public static final String NOT_A_SAVE =
      "this is not a Lanes save, which is a binary one or a JSON object with \"entities\". Check"
          + " the path, and that text is saved as UTF-8.";

  private Format() {}

  /** Returns the lowest version that holds a save, so that the most programs can read it. */
  public static int versionFor(Image image, WorldSchema schema) {
    boolean hasCollections =
        schema.types().stream()
            .flatMap(type -> Column.of(type.fields()).stream())
            .anyMatch(column -> column.field().role() != FieldNode.ListRole.NONE);
    return image.visits() != null || !schema.events().isEmpty() || hasCollections ? 2 : 1;
  }

  /** Refuses a version that is not from 1 to the newest. {@code what} is "format" or "schema". */
  public static int checkVersion(String what, long version, int newest, Place place, long position)
      throws SaveException {
    if (version > newest) {
      throw place.error(
          position,
          "it has "
              + what
              + " version "
              + version
              + ", and this program reads up to version "
              + newest
              + ". Open it with the newer program that saved it.");
    }
    if (version < 1) {
      throw place.error(
          position, "there is no " + what + " version " + version + ". Versions start at 1.");
    }
    return (int) version;
  }
}
