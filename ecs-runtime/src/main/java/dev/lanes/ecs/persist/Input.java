package dev.lanes.ecs.persist;

import dev.lanes.ecs.save.SaveException;
import dev.lanes.ecs.save.ValueReader;

/** A format's reader, with what the runtime needs beyond a codec's view of it. */
public interface Input extends ValueReader {
  Place place();

  Nesting nesting();

  /** Returns where the latest value is in the file, for {@link #errorAt}. */
  long position();

  SaveException errorAt(long position, String problem);
}
