package dev.lanes.ecs.state;

import dev.lanes.ecs.save.SaveException;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Where a save or a load has got to, so that every error can say so. */
public final class Place {
  /** The position of a value that has no line and column. */
  public static final long NO_POSITION = 0;

  private final String action;
  private final Place root;
  private String stage = "";
  private long entity;
  private int ordinal;
  private String component = "";
  private String field = "";
  private @Nullable SaveException lastError;

  /** Takes the start of every message, such as "Cannot load slot1.json". */
  public Place(String action) {
    this.action = action;
    root = this;
  }

  private Place(Place other) {
    action = other.action;
    root = other.root;
    stage = other.stage;
  }

  /** Returns a place in the same stage that moves on its own. */
  public Place fork() {
    return new Place(this);
  }

  /** Returns a line and a column as one number. */
  public static long position(int line, int column) {
    return (long) line << 32 | Math.max(1, column);
  }

  /** Sets what is being done besides reading, such as a migration; empty for nothing. */
  public void setStage(String stage) {
    this.stage = stage;
  }

  /** Sets the entity's id, or 0 for none. */
  public void setEntity(long entity) {
    this.entity = entity;
  }

  /** Sets the entity's number in the file, from 1, by which one with no known id is named. */
  public void setOrdinal(int ordinal) {
    this.ordinal = ordinal;
  }

  public void setComponent(String component) {
    this.component = component;
  }

  public void setField(String field) {
    this.field = field;
  }

  /** Forgets the entity, component and field. */
  public void clear() {
    entity = 0;
    ordinal = 0;
    component = "";
    field = "";
  }

  public SaveException error(String problem) {
    return error(NO_POSITION, problem);
  }

  public SaveException error(long position, String problem) {
    SaveException error = new SaveException(action + where(position) + ": " + problem);
    root.lastError = error;
    return error;
  }

  /** Returns text such as ", entity 0v1, component Health". */
  public String where(long position) {
    String line = "line " + (position >> 32) + ", column " + (int) position;
    return part("", stage)
        + part("", position == NO_POSITION ? "" : line)
        + part("entity ", entityName())
        + part("component ", component)
        + part("field ", field);
  }

  /** Returns a failure of a file or a stream as an error of this save or load. */
  public SaveException failure(IOException cause) {
    return cause instanceof SaveException error ? error : causedBy(error(describe(cause)), cause);
  }

  /** Returns an error that already has its place as it is, and gives a place to anything else. */
  @SuppressWarnings("ReferenceEquality") // a codec can make SaveExceptions too, with no place
  public SaveException locate(Throwable thrown, long position, String problem) {
    return thrown == root.lastError
        ? (SaveException) thrown
        : causedBy(error(position, problem), thrown);
  }

  private String entityName() {
    if (entity != 0 && !Ids.isProvisional(entity)) {
      return Wording.id(entity);
    }
    if (ordinal != 0) {
      return "number " + ordinal;
    }
    return entity == 0 ? "" : "number " + (Ids.number(entity) + 1) + " of those with no id";
  }

  private static SaveException causedBy(SaveException error, Throwable cause) {
    error.initCause(cause);
    return error;
  }

  private static String describe(IOException cause) {
    return cause.getMessage() == null ? cause.toString() : cause.getMessage();
  }

  private static String part(String label, String value) {
    return value.isEmpty() ? "" : ", " + label + value;
  }
}
