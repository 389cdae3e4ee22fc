package dev.lanes.tests.save;

import dev.lanes.ecs.save.Saves;
import java.io.IOException;
import java.nio.file.Path;

/** Loads a file with the reversed schema and saves it again, in a JVM of its own. */
final class Resave {
  private Resave() {}

  public static void main(String[] args) throws IOException {
    Saves.save(Saves.load(ReversedSchema.INSTANCE, Path.of(args[0])), Path.of(args[1]));
  }
}
