package dev.lanes.ecs.state.image;

import dev.lanes.ecs.ComponentType;
import dev.lanes.ecs.WorldSchema;
import dev.lanes.ecs.base.Kind;
import dev.lanes.ecs.spi.ComponentBinding;
import dev.lanes.ecs.storage.Core;
import dev.lanes.ecs.storage.Parts;
import dev.lanes.ecs.storage.Refusals;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A schema's components as saves see them, each worked out on first use. For one thread. */
public final class Catalog {
  private final WorldSchema schema;
  private final List<ComponentType<?>> types;
  private final Names<ComponentType<?>> names;
  private final @Nullable SavedComponent[] components;

  public Catalog(WorldSchema schema) {
    this.schema = schema;
    types = Parts.inOrderOfIds(schema);
    names = new Names<>("component", types, ComponentType::name, ComponentType::formerly);
    components = new SavedComponent[types.size()];
  }

  public static Catalog of(Core core) {
    return core.cache(Catalog.class, () -> new Catalog(core.parts().schema()));
  }

  public WorldSchema schema() {
    return schema;
  }

  /** Returns the names, whose positions are the components' ids in a world. */
  public Names<ComponentType<?>> names() {
    return names;
  }

  public SavedComponent get(int id) {
    SavedComponent component = components[id];
    if (component == null) {
      component = new SavedComponent((ComponentBinding<?, ?>) types.get(id));
      components[id] = component;
    }
    return component;
  }

  /**
   * Returns a value's component, or refuses one that the schema lacks. Threads may share this call.
   */
  synchronized SavedComponent of(@Nullable Record value) {
    if (value == null) {
      throw Refusals.notInSchema(null, schema);
    }
    return get(names.position(schema.component(value.getClass()).name()));
  }

  /** Refuses a value that is not of this kind or doesn't fit its fields, and returns its name. */
  public String check(Record value, Kind kind) {
    SavedComponent component = of(value);
    if (component.kind() != kind) {
      throw component.kind().misused(component.name(), kind);
    }
    component.defaults().blank(1).set(0, value);
    return component.name();
  }

  public @Nullable SavedComponent find(String name) {
    int id = names.position(name);
    return id == Names.UNKNOWN ? null : get(id);
  }
}
