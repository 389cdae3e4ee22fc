package dev.lanes.ecs.tables;

import dev.lanes.ecs.WorldSchema;
import dev.lanes.ecs.base.Kind;
import dev.lanes.ecs.spi.ComponentBinding;
import dev.lanes.ecs.spi.Epoch;
import dev.lanes.ecs.storage.Part;
import dev.lanes.ecs.storage.Parts;
import java.util.BitSet;
import java.util.List;

/** The parts of a world that has tables. */
public final class TableParts extends Parts<TablePart<?, ?>> {
  private final BitSet relationIds = new BitSet();
  private final List<EdgePart<?, ?>> relations;

  TableParts(WorldSchema schema, TableIndex index, Epoch epoch) {
    super(schema, (id, binding) -> newPart(id, binding, index, epoch));
    of(Kind.RELATION).forEach(part -> relationIds.set(part.id()));
    relations = of(Kind.RELATION).stream().<EdgePart<?, ?>>map(this::edges).toList();
  }

  @SuppressWarnings("unchecked") // a part is filed under its own binding's key
  public <T extends Record, P> TablePart<T, P> typed(ComponentBinding<T, P> binding) {
    return (TablePart<T, P>) of(binding);
  }

  /** Returns a component's part, or refuses one of another kind. */
  <T extends Record, P> ComponentPart<T, P> component(TablePart<T, P> part) {
    part.require(Kind.COMPONENT);
    return (ComponentPart<T, P>) part;
  }

  /** Returns a relation's part, or refuses one of another kind. */
  EdgePart<?, ?> edges(Part<?, ?> part) {
    return (EdgePart<?, ?>) part.require(Kind.RELATION);
  }

  EdgePart<?, ?> edges(int id) {
    return edges(all().get(id));
  }

  /** Returns the relations in id order. */
  List<EdgePart<?, ?>> relations() {
    return relations;
  }

  /** The set is shared: don't write. */
  BitSet relationIds() {
    return relationIds;
  }

  private static TablePart<?, ?> newPart(
      int id, ComponentBinding<?, ?> binding, TableIndex index, Epoch epoch) {
    return switch (Kind.of(binding)) {
      case COMPONENT -> new ComponentPart<>(id, binding, index, epoch);
      case SINGLETON -> new SingletonPart<>(id, binding, epoch);
      case RELATION -> new EdgePart<>(id, binding, index, epoch);
    };
  }
}
