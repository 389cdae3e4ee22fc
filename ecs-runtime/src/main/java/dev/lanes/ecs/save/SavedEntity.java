package dev.lanes.ecs.save;

import dev.lanes.ecs.Entity;
import java.util.List;

/**
 * An entity of a {@link SavedWorld}. Components have the names that the file and the earlier steps
 * gave them. Only Lanes implements it.
 */
public interface SavedEntity {
  /** Returns the id, to write as a reference. It need not be the handle in the loaded world. */
  Entity id();

  /** Returns a new list of the components' names. */
  List<String> names();

  /** Returns whether it has a component. */
  boolean has(String component);

  /** Returns a component that it has. */
  SavedObject component(String name) throws SaveException;

  /** Adds a component that it lacks. Fields that are not written get their defaults. */
  SavedObject add(String component) throws SaveException;

  /** Removes a component, and returns whether it had one. */
  boolean remove(String component);

  /** Renames a component that it has. */
  void rename(String component, String newName) throws SaveException;
}
