package dev.lanes.ecs;

import dev.lanes.ecs.storage.Core;
import dev.lanes.ecs.storage.Part;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The bytes of a world's arrays at one moment, spare room included and a reference taken as 4. */
public final class MemoryUse {
  private final WorldSchema schema;
  private final Map<Class<?>, Long> rowBytes = new HashMap<>();
  private final long bytes;
  private final Map<Class<? extends Record>, Long> byComponent;
  private final Map<List<Class<? extends Record>>, Long> byArchetype;

  MemoryUse(Core core) {
    Map<Class<? extends Record>, Long> sizes = new LinkedHashMap<>();
    for (Part<?, ?> part : core.parts().withEvents()) {
      sizes.put(part.binding().recordClass(), part.bytes());
      rowBytes.put(part.binding().recordClass(), part.rowBytes());
    }
    schema = core.schema();
    bytes = core.otherBytes() + sizes.values().stream().mapToLong(Long::longValue).sum();
    byComponent = Collections.unmodifiableMap(sizes);
    byArchetype = Collections.unmodifiableMap(core.bytesByArchetype());
  }

  /** Returns the total, with the index of entities and the room for queued calls. */
  public long bytes() {
    return bytes;
  }

  /** Returns the bytes of each component, singleton and relation, in the order of saved names. */
  public Map<Class<? extends Record>, Long> byComponent() {
    return byComponent;
  }

  /**
   * Returns the bytes of each archetype that has any, by its {@link Archetype#components}. A fixed
   * world has none.
   */
  public Map<List<Class<? extends Record>>, Long> byArchetype() {
    return byArchetype;
  }

  /** Returns the bytes that one more entity with a component would fill. */
  public long rowBytes(Class<? extends Record> component) {
    return Objects.requireNonNull(rowBytes.get(schema.component(component).recordClass()));
  }

  @Override
  public String toString() {
    return bytes + " bytes";
  }
}
