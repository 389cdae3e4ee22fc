package dev.lanes.ecs;

import dev.lanes.ecs.base.Kind;
import dev.lanes.ecs.lanes.FieldOrder;
import dev.lanes.ecs.spi.ComponentBinding;
import dev.lanes.ecs.spi.MigrationStep;
import dev.lanes.ecs.storage.Internals;
import dev.lanes.ecs.storage.Refusals;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The components of a world. {@code @Schema interface Game} generates {@code GameSchema}. */
public abstract class WorldSchema {
  static {
    Internals.openSchemas(WorldSchema::migrations);
  }

  private final String name;
  private final int version;
  private final List<ComponentType<?>> components;
  private final List<ComponentType<?>> relations;
  private final List<ComponentType<?>> events;
  private final List<ComponentType<?>> types;

  /** For generated code. */
  protected WorldSchema(String name, int version, ComponentBinding<?, ?>... components) {
    this.name = name;
    this.version = version;
    types = List.of(components);
    this.components = ofKinds(Kind.COMPONENT, Kind.SINGLETON);
    relations = ofKinds(Kind.RELATION);
    events = ofKinds(Kind.EVENT);
    // The processor checks this too, but a component's jar may have changed since.
    Map<String, Class<?>> owners = new HashMap<>();
    for (ComponentType<?> component : components) {
      Class<?> other = owners.put(component.name(), component.recordClass());
      if (other != null) {
        throw new EcsException(
            other.getName()
                + " and "
                + component.recordClass().getName()
                + " have the same saved name in schema "
                + name
                + ". Give one of them @Component(name = \"...\").");
      }
    }
    Arrays.stream(components).forEach(FieldOrder::check);
  }

  /** Returns the simple name of the {@code @Schema} type. */
  public final String name() {
    return name;
  }

  /** Returns the {@code @Schema(version)}, which saves record. */
  public final int version() {
    return version;
  }

  /** Returns the {@code @Migration} methods, oldest first. */
  protected List<MigrationStep> migrations() {
    return List.of();
  }

  /** Returns the components, singletons included, in the order that the schema lists them. */
  public final List<ComponentType<?>> components() {
    return components;
  }

  /** Returns the relations in the order that the schema lists them. */
  public final List<ComponentType<?>> relations() {
    return relations;
  }

  /** Returns the events, in the order listed. */
  public final List<ComponentType<?>> events() {
    return events;
  }

  /** Returns the components, then the relations, and then the events. */
  public final List<ComponentType<?>> types() {
    return types;
  }

  /** Returns the description of one of this schema's components or relations. */
  @SuppressWarnings("unchecked") // recordClass() proves the type argument
  public final <T extends Record> ComponentType<T> component(Class<T> type) {
    for (ComponentType<?> component : types) {
      if (component.recordClass() == type) {
        return (ComponentType<T>) component;
      }
    }
    throw Refusals.notInSchema(type, this);
  }

  @Override
  public final String toString() {
    return name + types;
  }

  private List<ComponentType<?>> ofKinds(Kind... kinds) {
    return types.stream().filter(type -> List.of(kinds).contains(Kind.of(type))).toList();
  }
}
