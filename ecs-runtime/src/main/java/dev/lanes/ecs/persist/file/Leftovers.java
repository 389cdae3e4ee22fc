package dev.lanes.ecs.persist.file;

import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;

/** Names temporary files, and deletes those of processes that were killed while they saved. */
final class Leftovers {
  private static final Pattern NAME = Pattern.compile("\\.lanes-[-0-9a-f]{36}\\.tmp");

  /** One that was written to since may be another process's save. */
  private static final Duration ABANDONED_AFTER = Duration.ofHours(1);

  /** A sweep lists its folder, so a large one is swept less often. */
  private static final int FILES_LISTED_PER_SAVE = 200;

  private static final Map<Path, Integer> SAVES_UNTIL_SWEEP = new ConcurrentHashMap<>();

  private Leftovers() {}

  static Path newTemporary(Path folder) {
    return folder.resolve(".lanes-" + UUID.randomUUID() + ".tmp");
  }

  static void sweep(Path folder) {
    if (SAVES_UNTIL_SWEEP.computeIfPresent(folder, (key, saves) -> saves > 1 ? saves - 1 : null)
        != null) {
      return;
    }
    int files = 0;
    try (DirectoryStream<Path> entries = Files.newDirectoryStream(folder)) {
      for (Path entry : entries) {
        files++;
        if (NAME.matcher(String.valueOf(entry.getFileName())).matches()) {
          deleteIfAbandoned(entry);
        }
      }
    } catch (IOException | DirectoryIteratorException unlisted) {
      // The save has succeeded, and needs no right to list its folder.
    }
    if (files > FILES_LISTED_PER_SAVE) {
      SAVES_UNTIL_SWEEP.put(folder, files / FILES_LISTED_PER_SAVE);
    }
  }

  private static void deleteIfAbandoned(Path file) {
    try {
      Instant written = Files.getLastModifiedTime(file).toInstant();
      if (written.isBefore(Instant.now().minus(ABANDONED_AFTER))) {
        Files.delete(file);
      }
    } catch (IOException goneOrAnothers) {
      // It does no harm where it is.
    }
  }
}
