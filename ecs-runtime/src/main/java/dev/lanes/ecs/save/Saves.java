package dev.lanes.ecs.save;

import dev.lanes.ecs.AnyWorld;
import dev.lanes.ecs.Entity;
import dev.lanes.ecs.World;
import dev.lanes.ecs.WorldSchema;
import dev.lanes.ecs.fixed.FixedSchema;
import dev.lanes.ecs.fixed.FixedWorld;
import dev.lanes.ecs.persist.file.Source;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;

/**
 * Saves and loads worlds, scenes and prefabs.
 *
 * <p>A path that ends in {@code .json} is saved as JSON, and anything else as binary, unless a
 * {@link SaveOption} says otherwise. Loading goes by the content. Components and fields are matched
 * by name, and a field that the file omits gets its default. A stream is left open, and loading
 * reads it to its end.
 *
 * <p>Whatever goes wrong with a file, a stream, a codec or a migration is a {@link SaveException},
 * and leaves the old file, or the world, as it was. Saving or restoring during iteration, or with
 * calls waiting for {@link AnyWorld#update()}, is refused with an {@link
 * dev.lanes.ecs.EcsException}.
 */
public final class Saves {
  private Saves() {}

  /** Saves to a file, making its folders if need be. The file is replaced all at once. */
  public static void save(AnyWorld world, Path file, SaveOption... options) throws SaveException {
    Saving.toFile(world, file, options);
  }

  /** Saves to a stream, and flushes it. */
  public static void save(AnyWorld world, OutputStream out, SaveOption... options)
      throws SaveException {
    Saving.toStream(world, out, options);
  }

  /** Returns a save as bytes. */
  public static byte[] toBytes(AnyWorld world, SaveOption... options) throws SaveException {
    return Saving.toBytes(world, options);
  }

  /**
   * Copies the world's state and runs its codecs, then leaves the encoding and the file to an
   * executor. The world may change as soon as this returns.
   *
   * <p>If {@code cancel} returns true, the old file stays. Of several saves to one path, an earlier
   * one never replaces a later one.
   */
  public static CompletableFuture<Void> saveAsync(
      AnyWorld world, Path file, Executor executor, SaveOption... options) {
    return Saving.async(world, file, executor, options);
  }

  /**
   * Returns a new world with the saved one's handles, row order and free slots, so that it carries
   * on exactly as that one would. A save of chosen entities gets new handles instead.
   */
  public static World load(WorldSchema schema, Path file, LoadOption... options)
      throws SaveException {
    return new Loading(new Source.OfPath(file), options).world(schema);
  }

  /** As {@link #load(WorldSchema, Path, LoadOption...)}. */
  public static World load(WorldSchema schema, InputStream in, LoadOption... options)
      throws SaveException {
    return new Loading(new Source.OfStream(in), options).world(schema);
  }

  /** As {@link #load(WorldSchema, Path, LoadOption...)}. */
  public static World load(WorldSchema schema, byte[] bytes, LoadOption... options)
      throws SaveException {
    return new Loading(new Source.OfBytes(bytes), options).world(schema);
  }

  /**
   * As {@link #load(WorldSchema, Path, LoadOption...)}, to a fixed world. The save may be of either
   * kind of world and of an earlier schema, if its handles fit.
   */
  public static FixedWorld loadFixed(FixedSchema schema, Path file, LoadOption... options)
      throws SaveException {
    return new Loading(new Source.OfPath(file), options).fill(new FixedWorld(schema));
  }

  /** As {@link #loadFixed(FixedSchema, Path, LoadOption...)}. */
  public static FixedWorld loadFixed(FixedSchema schema, InputStream in, LoadOption... options)
      throws SaveException {
    return new Loading(new Source.OfStream(in), options).fill(new FixedWorld(schema));
  }

  /** As {@link #loadFixed(FixedSchema, Path, LoadOption...)}. */
  public static FixedWorld loadFixed(FixedSchema schema, byte[] bytes, LoadOption... options)
      throws SaveException {
    return new Loading(new Source.OfBytes(bytes), options).fill(new FixedWorld(schema));
  }

  /** Loads a new world on an executor, where its codecs and migrations run too. */
  public static CompletableFuture<World> loadAsync(
      WorldSchema schema, Path file, Executor executor, LoadOption... options) {
    return new Loading(new Source.OfPath(file), options)
        .async(executor, load -> load.world(schema));
  }

  /**
   * Loads in place of a world's entities. Its queries, accessors and resources stay valid; raw
   * lanes and rows do not.
   */
  public static void restore(AnyWorld world, Path file, LoadOption... options)
      throws SaveException {
    new Loading(new Source.OfPath(file), options).restore(world);
  }

  /** As {@link #restore(AnyWorld, Path, LoadOption...)}. */
  public static void restore(AnyWorld world, InputStream in, LoadOption... options)
      throws SaveException {
    new Loading(new Source.OfStream(in), options).restore(world);
  }

  /** As {@link #restore(AnyWorld, Path, LoadOption...)}. */
  public static void restore(AnyWorld world, byte[] bytes, LoadOption... options)
      throws SaveException {
    new Loading(new Source.OfBytes(bytes), options).restore(world);
  }

  /**
   * Spawns a copy of a file's entities, as a {@link Prefab} does, and returns their new handles in
   * the file's order. They are queued until {@link AnyWorld#update()}.
   */
  public static List<Entity> loadInto(AnyWorld world, Path file, LoadOption... options)
      throws SaveException {
    return new Loading(new Source.OfPath(file), options).into(world);
  }

  /** As {@link #loadInto(AnyWorld, Path, LoadOption...)}. */
  public static List<Entity> loadInto(AnyWorld world, InputStream in, LoadOption... options)
      throws SaveException {
    return new Loading(new Source.OfStream(in), options).into(world);
  }

  /** As {@link #loadInto(AnyWorld, Path, LoadOption...)}. */
  public static List<Entity> loadInto(AnyWorld world, byte[] bytes, LoadOption... options)
      throws SaveException {
    return new Loading(new Source.OfBytes(bytes), options).into(world);
  }

  /** Reads a file once, to spawn its entities any number of times. */
  public static Prefab loadPrefab(WorldSchema schema, Path file, LoadOption... options)
      throws SaveException {
    return new Loading(new Source.OfPath(file), options).prefab(schema);
  }

  /** As {@link #loadPrefab(WorldSchema, Path, LoadOption...)}. */
  public static Prefab loadPrefab(WorldSchema schema, InputStream in, LoadOption... options)
      throws SaveException {
    return new Loading(new Source.OfStream(in), options).prefab(schema);
  }

  /** As {@link #loadPrefab(WorldSchema, Path, LoadOption...)}. */
  public static Prefab loadPrefab(WorldSchema schema, byte[] bytes, LoadOption... options)
      throws SaveException {
    return new Loading(new Source.OfBytes(bytes), options).prefab(schema);
  }

  /** Reads a prefab or a level on an executor. No codec runs until it is spawned. */
  public static CompletableFuture<Prefab> loadPrefabAsync(
      WorldSchema schema, Path file, Executor executor, LoadOption... options) {
    return new Loading(new Source.OfPath(file), options)
        .async(executor, load -> load.prefab(schema));
  }

  /**
   * Writes the values in a save, at once, to the world's entities that have the same handles. What
   * the save omits is left alone, and nothing is spawned, despawned, added or removed.
   *
   * @return the entities and components that the world did not have at its last update
   */
  public static List<Skipped> apply(AnyWorld world, Path file, LoadOption... options)
      throws SaveException {
    return new Loading(new Source.OfPath(file), options).apply(world);
  }

  /** As {@link #apply(AnyWorld, Path, LoadOption...)}. */
  public static List<Skipped> apply(AnyWorld world, InputStream in, LoadOption... options)
      throws SaveException {
    return new Loading(new Source.OfStream(in), options).apply(world);
  }

  /** As {@link #apply(AnyWorld, Path, LoadOption...)}. */
  public static List<Skipped> apply(AnyWorld world, byte[] bytes, LoadOption... options)
      throws SaveException {
    return new Loading(new Source.OfBytes(bytes), options).apply(world);
  }

  /**
   * Returns what is wrong with a file, or an empty list: every unknown component and field, every
   * id that names nothing, and for each component the first value that its constructor refuses, up
   * to the first problem of another kind. For a test: {@code assertEquals(List.of(),
   * Saves.check(GameSchema.INSTANCE, oldSave))}. If the schema has {@code maxEntities}, the file
   * must fit a fixed world.
   */
  public static List<String> check(WorldSchema schema, Path file, LoadOption... options) {
    return new Loading(new Source.OfPath(file), options).check(schema);
  }

  /** As {@link #check(WorldSchema, Path, LoadOption...)}. */
  public static List<String> check(WorldSchema schema, InputStream in, LoadOption... options) {
    return new Loading(new Source.OfStream(in), options).check(schema);
  }

  /** As {@link #check(WorldSchema, Path, LoadOption...)}. */
  public static List<String> check(WorldSchema schema, byte[] bytes, LoadOption... options) {
    return new Loading(new Source.OfBytes(bytes), options).check(schema);
  }
}
