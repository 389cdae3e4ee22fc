package dev.lanes.ecs.save;

import dev.lanes.ecs.Entity;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The data of an old save, for a {@code @Migration} to edit. It is the same whatever the file's
 * format. Only Lanes implements it.
 */
@SuppressWarnings("exports") // JSpecify: see module-info
public interface SavedWorld {
  /** Returns a new list of the entities, in the file's order. */
  List<SavedEntity> entities();

  /**
   * Returns a new list of the entities that have a component. It is refused if an entity has that
   * component only under a name that today's {@code formerly} lists, and so would be missed.
   */
  List<SavedEntity> entitiesWith(String component) throws SaveException;

  /** Renames a component, a singleton, a relation or an event wherever the save has it. */
  void rename(String component, String newName) throws SaveException;

  /** Returns the entity that a reference names, or null if the save lacks it. */
  @Nullable SavedEntity find(@Nullable Entity id);

  /** Adds an entity with no components. */
  SavedEntity spawn() throws SaveException;

  /** Removes an entity. References to it will be dead or null, and its edges are left out. */
  void despawn(SavedEntity entity);

  /** Returns the singletons, as the components of an entity that has no id. */
  SavedEntity singletons();

  /**
   * Returns a new list of a relation's edges, refusing to miss any as {@link #entitiesWith} does.
   */
  List<SavedEdge> edges(String relation) throws SaveException;

  /** Adds an edge. Fields that are not written get their defaults. */
  SavedEdge relate(Entity source, String relation, Entity target) throws SaveException;

  /** Removes an edge. */
  void unrelate(SavedEdge edge);

  /**
   * Returns a new list of the unread events of one type, refusing to miss any as {@link
   * #entitiesWith} does.
   */
  List<SavedObject> events(String event) throws SaveException;

  /** Returns a resource of the load, as {@link CodecContext#resource} does. */
  <R> R resource(Class<R> type);
}
