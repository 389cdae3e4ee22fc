package dev.lanes.ecs.persist.file;

import dev.lanes.ecs.save.SaveException;
import dev.lanes.ecs.state.Place;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import java.util.Objects;

/** Words the failures of a file system. */
public final class FileErrors {
  private FileErrors() {}

  public static SaveException explain(UncheckedIOException failure, Place place) {
    return explain(Objects.requireNonNull(failure.getCause()), place);
  }

  public static SaveException explain(IOException failure, Place place) {
    place.clear();
    if (failure instanceof NoSuchFileException) {
      return place.locate(failure, Place.NO_POSITION, "there is no such file. Check the path.");
    }
    if (failure instanceof AccessDeniedException) {
      return place.locate(
          failure, Place.NO_POSITION, "access is denied. Check its permissions, and its folder's.");
    }
    return place.failure(failure);
  }
}
