package dev.lanes.ecs.inspector.api;

import dev.lanes.ecs.AnyWorld;
import dev.lanes.ecs.Entity;
import dev.lanes.ecs.inspector.edit.Editor;
import dev.lanes.ecs.inspector.http.Refusal;
import dev.lanes.ecs.inspector.view.Types;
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
public final class Scenes {
  private static final long MAX_LOADED_BYTES = 256L << 20;

  private final AnyWorld world;
  private final Types types;
  private final Mailbox mailbox;
  private final Editor editor;
  private final @Nullable Path level;
  private volatile long savedRevision;
  private long levelModified;

  /** Takes the file that a level editor saves to, or null in a game. */
  public Scenes(AnyWorld world, Types types, Mailbox mailbox, Editor editor, @Nullable Path level) {
    this.world = world;
    this.types = types;
    this.mailbox = mailbox;
    this.editor = editor;
    this.level = level;
    levelModified = level == null ? 0 : level.toFile().lastModified();
  }

  @Nullable String levelName() {
    return level == null ? null : String.valueOf(level.getFileName());
  }

  /** For the world's thread. */
  boolean hasUnsavedEdits() {
    return level != null && editor.revision() != savedRevision;
  }

  synchronized void save() {
    Path file = level;
    if (file == null) {
      throw Refusal.invalid("Only a level editor has a file. Download the world instead.");
    }
    long modified = file.toFile().lastModified();
    if (modified != levelModified && modified != 0) {
      levelModified = modified;
      throw Refusal.invalid(
          "Something else has changed %s. Save again to overwrite it, or download the world."
              .formatted(levelName()));
    }
    long revision = mailbox.call(editor::revision);
    mailbox.save(executor -> Saves.saveAsync(world, file, executor));
    savedRevision = revision;
    levelModified = file.toFile().lastModified();
  }

  /** Returns the JSON of some entities with their descendants, or for null, of the world. */
  byte[] download(@Nullable List<Entity> roots) throws IOException {
    // Only a save to a file can leave its encoding to another thread.
    Path file = Files.createTempFile("lanes-scene", ".json");
    try {
      mailbox.save(
          executor ->
              roots == null
                  ? Saves.saveAsync(world, file, executor)
                  : Saves.saveAsync(
                      world, file, executor, SaveOption.only(types.withDescendants(world, roots))));
      return Files.readAllBytes(file);
    } finally {
      Files.deleteIfExists(file);
    }
  }

  /** Spawns a file's entities, and returns the first. */
  List<Entity> upload(byte[] file) {
    try {
      Prefab prefab = Saves.loadPrefab(world.schema(), file, LoadOption.maxBytes(MAX_LOADED_BYTES));
      return mailbox.call(() -> editor.place(prefab)).stream().limit(1).toList();
    } catch (SaveException unusable) {
      throw Refusal.invalid(String.valueOf(unusable.getMessage()));
    }
  }
}
