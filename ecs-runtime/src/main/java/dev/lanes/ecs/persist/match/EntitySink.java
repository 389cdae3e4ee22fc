package dev.lanes.ecs.persist.match;

import dev.lanes.ecs.save.SaveException;
import dev.lanes.ecs.state.value.Input;
import java.io.IOException;
import java.util.function.LongSupplier;

/**
 * Takes a file's entities, one call for each thing in them. Singletons come as one entity with no
 * id. An edge comes as an entity with its source's id, a target, and its relation as the component.
 */
public interface EntitySink {
  void beginEntity() throws SaveException;

  /** May come at any point within an entity, or not at all. */
  void setId(long id, long position);

  void setTarget(long id);

  /** Returns whether the component's fields are wanted. If so, they and an end follow. */
  boolean beginComponent(String name, LongSupplier position) throws SaveException;

  /** Reads a field's value. The input's position is that of the name. */
  void field(String name, Input in) throws IOException;

  void endComponent();

  void endEntity() throws SaveException;
}
