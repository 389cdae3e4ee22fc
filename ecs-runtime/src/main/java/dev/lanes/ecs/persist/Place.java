package dev.lanes.ecs.persist;

import dev.lanes.ecs.save.SaveException;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Where a save or a load has got to, so that every error can say so. */
public final class Place {
  private final String action;
  private long entity;
  private String component = "";
  private String field = "";
  private @Nullable SaveException lastError;

  /** Takes the start of every message, such as "Cannot load slot1.json". */
  public Place(String action) {
    this.action = action;
  }

  /** Sets the entity, or 0 for none or one whose id is not yet known. */
  public void setEntity(long entity) {
    this.entity = entity;
  }

  /** Forgets the entity, component and field. */
  public void clear() {
    entity = 0;
    component = "";
    field = "";
  }

  public SaveException error(String problem) {
    return error("", problem);
  }

  /** Returns an error at a position in the file, such as "line 3, column 7". */
  public SaveException error(String position, String problem) {
    String message =
        action
            + part("", position)
            + part("entity ", entity == 0 ? "" : Wording.id(entity))
            + part("component ", component)
            + part("field ", field)
            + ": "
            + problem;
    SaveException error = new SaveException(message);
    lastError = error;
    return error;
  }

  /** Returns a failure of a file or a stream as an error of this save or load. */
  public SaveException failure(IOException cause) {
    return cause instanceof SaveException error ? error : causedBy(error(describe(cause)), cause);
  }

  void setComponent(String component) {
    this.component = component;
  }

  void setField(String field) {
    this.field = field;
  }

  /** Rethrows an error that already has its place, and gives a place to anything else. */
  @SuppressWarnings("ReferenceEquality") // a codec can make SaveExceptions too, with no place
  SaveException locate(Exception thrown, Function<String, SaveException> errors, String problem) {
    return thrown == lastError ? (SaveException) thrown : causedBy(errors.apply(problem), thrown);
  }

  private static SaveException causedBy(SaveException error, Exception cause) {
    error.initCause(cause);
    return error;
  }

  private static String describe(IOException cause) {
    if (cause instanceof NoSuchFileException) {
      return "there is no such file or folder. Check the path.";
    }
    if (cause instanceof AccessDeniedException denied) {
      return "access to "
          + denied.getFile()
          + " is denied. Check its permissions and its folder's.";
    }
    return cause.getMessage() == null ? cause.toString() : cause.getMessage();
  }

  private static String part(String label, String value) {
    return value.isEmpty() ? "" : ", " + label + value;
  }
}
