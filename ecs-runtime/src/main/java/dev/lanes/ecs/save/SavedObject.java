package dev.lanes.ecs.save;

import java.io.IOException;
import java.util.List;

/**
 * A component of a {@link SavedEntity}, or a record nested in one. Fields have the names that the
 * file and the earlier steps gave them. Values are laid out as in a JSON save. Only Lanes
 * implements it.
 */
public interface SavedObject {
  /** Returns a new list of the fields' names. */
  List<String> names();

  /** Returns whether it has a field. An older or hand-written file may omit any. */
  boolean has(String field);

  /**
   * Returns a reader of a field's value as it is now. Floats are rounded to the width asked for.
   */
  ValueReader read(String field) throws SaveException;

  /** Returns a writer that must be given exactly one value, which then is the field's. */
  ValueWriter write(String field);

  /** Removes a field, and returns whether it had one. */
  boolean remove(String field);

  /** Renames a field that it has. */
  void rename(String field, String newName) throws SaveException;

  /** Moves a field that it has to another component or record, under a name that is free there. */
  void move(String field, SavedObject target, String newName) throws SaveException;

  /** Returns a nested record, adding an empty one if the field is absent. */
  SavedObject record(String field) throws IOException;

  /** Returns the nested records in a field of any shape, in row-major order. */
  List<SavedObject> records(String field) throws IOException;
}
