package dev.lanes.ecs.inspector.api;

import dev.lanes.ecs.AnyWorld;
import dev.lanes.ecs.Entity;
import dev.lanes.ecs.save.LoadOption;
import dev.lanes.ecs.save.Prefab;
import dev.lanes.ecs.save.SaveException;
import dev.lanes.ecs.save.SaveOption;
import dev.lanes.ecs.save.Saves;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Moves saves in and out. The world's thread only copies; server threads parse and encode. */
record Scenes(Session session) {
  private static final long MAX_LOADED_BYTES = 256L << 20;

  /** Returns the JSON of some entities with their descendants, or for null, of the world. */
  byte[] download(@Nullable List<Entity> roots) throws IOException {
    AnyWorld world = session.world;
    // Only a save to a file can leave its encoding to another thread.
    Path file = Files.createTempFile("lanes-scene", ".json");
    try {
      session.mailbox.save(
          executor ->
              roots == null
                  ? Saves.saveAsync(world, file, executor)
                  : Saves.saveAsync(
                      world,
                      file,
                      executor,
                      SaveOption.only(session.types.withDescendants(world, roots))));
      return Files.readAllBytes(file);
    } finally {
      Files.deleteIfExists(file);
    }
  }

  Prefab read(byte[] upload) throws SaveException {
    return Saves.loadPrefab(session.world.schema(), upload, LoadOption.maxBytes(MAX_LOADED_BYTES));
  }
}
