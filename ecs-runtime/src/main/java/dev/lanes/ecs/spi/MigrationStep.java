package dev.lanes.ecs.spi;

import dev.lanes.ecs.save.SavedWorld;
import java.io.IOException;

/**
 * A {@code @Migration} method.
 *
 * @param from the schema version of the data that it is given
 * @param name the method's name, for errors
 */
public record MigrationStep(int from, String name, Body body) {
  /** The method itself. */
  public interface Body {
    /** Edits saved data into that of the next version. */
    void migrate(SavedWorld save) throws IOException;
  }
}
