package dev.lanes.ecs.save;

import dev.lanes.ecs.World;
import dev.lanes.ecs.WorldSchema;
import dev.lanes.ecs.persist.Place;
import dev.lanes.ecs.persist.SafeFile;
import dev.lanes.ecs.persist.json.JsonLoad;
import dev.lanes.ecs.persist.json.JsonSave;
import dev.lanes.ecs.storage.Internals;
import dev.lanes.ecs.storage.Storage;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * Saves and loads whole worlds as JSON.
 *
 * <p>A loaded world has the saved one's handles, row order and free slots, so it carries on exactly
 * as that one would. Components and fields are matched by name. A field that the file omits, or
 * that is not serializable, gets its default.
 *
 * <p>Whatever goes wrong with a file, a stream or a codec is a {@link SaveException}. Saving or
 * restoring during iteration, or with calls waiting for {@link World#update()}, is refused with an
 * {@link dev.lanes.ecs.EcsException}.
 */
public final class Saves {
  private Saves() {}

  /**
   * Saves a world to a file, making its folders if need be. The file is replaced all at once, so a
   * save that fails leaves the old one whole.
   */
  public static void save(World world, Path file) throws SaveException {
    Storage storage = atRest(world, "save");
    Place place = new Place("Cannot save " + file);
    try {
      SafeFile.replace(file, out -> new JsonSave(storage, out, place).writeWorld());
    } catch (IOException failure) {
      throw place.failure(failure);
    }
  }

  /** Saves a world to a stream, which is flushed and left open. */
  public static void save(World world, OutputStream out) throws SaveException {
    Storage storage = atRest(world, "save");
    Place place = new Place("Cannot save to the stream");
    try {
      new JsonSave(storage, out, place).writeWorld();
    } catch (IOException failure) {
      throw place.failure(failure);
    }
  }

  /**
   * Returns a new world from a file. It has no resources; if codecs need some, attach them to an
   * empty world and {@link #restore(World, Path) restore} that.
   */
  public static World load(WorldSchema schema, Path file) throws SaveException {
    World world = new World(schema);
    restore(world, file);
    return world;
  }

  /** As {@link #load(WorldSchema, Path)}, from a stream, which is read to its end and left open. */
  public static World load(WorldSchema schema, InputStream in) throws SaveException {
    World world = new World(schema);
    restore(world, in);
    return world;
  }

  /**
   * Replaces a world's entities with those of a file. Its queries, accessors and resources stay
   * valid; raw lanes and rows do not. A restore that fails leaves the world as it was.
   */
  public static void restore(World world, Path file) throws SaveException {
    Storage storage = atRest(world, "restore");
    Place place = new Place("Cannot load " + file);
    try (InputStream in = Files.newInputStream(file)) {
      new JsonLoad(storage, in, place).readWorld();
    } catch (IOException failure) {
      throw place.failure(failure);
    }
  }

  /** As {@link #restore(World, Path)}, from a stream, which is read to its end and left open. */
  public static void restore(World world, InputStream in) throws SaveException {
    Storage storage = atRest(world, "restore");
    Place place = new Place("Cannot load the stream");
    try {
      new JsonLoad(storage, in, place).readWorld();
    } catch (IOException failure) {
      throw place.failure(failure);
    }
  }

  private static Storage atRest(World world, String action) {
    Storage storage = Internals.storage(world);
    storage.requireAtRest(action);
    return storage;
  }
}
