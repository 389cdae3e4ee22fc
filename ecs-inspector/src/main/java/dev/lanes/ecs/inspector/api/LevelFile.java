package dev.lanes.ecs.inspector.api;

import dev.lanes.ecs.AnyWorld;
import dev.lanes.ecs.inspector.view.Json;
import dev.lanes.ecs.save.SaveException;
import dev.lanes.ecs.save.Saves;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A level's file, and whether something else has changed it since it was loaded or saved. */
public final class LevelFile {
  private record Stamp(long modified, long length) {
    static Stamp of(File file) {
      return new Stamp(file.lastModified(), file.length());
    }
  }

  private final Path path;

  /** What the editor last loaded or saved; null if there was no file. */
  private byte @Nullable [] known;

  private @Nullable Stamp compared;
  private boolean isChanged;
  private boolean hasComments;

  /** Reads nothing yet. */
  public LevelFile(Path path) {
    this.path = path;
  }

  /** Replaces a world's state with the file's, if there is a file. For the world's thread. */
  public void load(AnyWorld world) throws SaveException {
    // Read first, so that a change in between is taken for a conflict and not missed.
    byte[] bytes = read();
    if (bytes != null) {
      Saves.restore(world, path);
    }
    accept(bytes);
  }

  /** Takes the file as it is now for the editor's own. */
  void saved() throws SaveException {
    accept(read());
  }

  /** Compares the content, since a tool may keep a file's time and length. */
  synchronized boolean isChanged() throws SaveException {
    compared = Stamp.of(path.toFile());
    byte[] bytes = read();
    isChanged = bytes != null && !Arrays.equals(bytes, known);
    return isChanged;
  }

  /** As {@link #isChanged}, but reads the file only if its time or length is new. */
  synchronized boolean seemsChanged() {
    try {
      return Stamp.of(path.toFile()).equals(compared) ? isChanged : isChanged();
    } catch (SaveException unreadable) {
      return isChanged; // Saving will say why.
    }
  }

  /** Returns whether the editor's world is the only copy of what the file held. */
  synchronized boolean isGone() {
    return known != null && Files.notExists(path);
  }

  synchronized boolean hasComments() {
    return hasComments;
  }

  Path path() {
    return path;
  }

  String name() {
    return String.valueOf(path.getFileName());
  }

  private synchronized void accept(byte @Nullable [] bytes) {
    known = bytes;
    compared = null;
    hasComments = bytes != null && Json.hasComments(bytes);
  }

  private byte @Nullable [] read() throws SaveException {
    try {
      return Files.readAllBytes(path);
    } catch (NoSuchFileException absent) {
      return null;
    } catch (IOException failure) {
      throw new SaveException(
          "Cannot read " + path + " (" + failure + "). Check that it is a file that you may read.");
    }
  }
}
