package dev.lanes.ecs.persist;

import dev.lanes.ecs.save.ValueWriter;

/** A format's writer, with what the runtime needs beyond a codec's view of it. */
public interface Output extends ValueWriter {
  Place place();

  Nesting nesting();
}
