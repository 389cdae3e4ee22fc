package dev.lanes.ecs.tables;

import dev.lanes.ecs.EcsException;
import dev.lanes.ecs.WorldSchema;
import dev.lanes.ecs.annotations.Trait;
import dev.lanes.ecs.base.Kind;
import dev.lanes.ecs.spi.ComponentBinding;
import dev.lanes.ecs.storage.Part;
import dev.lanes.ecs.storage.Parts;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** The parts of a world that has tables. */
public final class TableParts extends Parts<TablePart<?, ?>> {
  private final BitSet relationIds = new BitSet();
  private final List<EdgePart<?, ?>> relations;

  private final BitSet sparseIds = new BitSet();
  private final List<SparsePart<?, ?>> sparse = new ArrayList<>();

  /** Takes a core that has its index so far. */
  TableParts(WorldSchema schema, TableCore core) {
    super(core, schema, (id, binding) -> newPart(id, binding, core));
    for (TablePart<?, ?> part : all()) {
      if (part instanceof SparsePart<?, ?> each) {
        each.setNumber(sparse.size());
        sparse.add(each);
        sparseIds.set(each.id());
      }
    }
    of(Kind.RELATION).forEach(part -> relationIds.set(part.id()));
    relations = of(Kind.RELATION).stream().<EdgePart<?, ?>>map(this::edges).toList();
  }

  @SuppressWarnings("unchecked") // a part is filed under its own binding's key
  public <T extends Record, P> TablePart<T, P> typed(ComponentBinding<T, P> binding) {
    return (TablePart<T, P>) of(binding);
  }

  /** Returns the part of a component that has lanes in tables, or refuses any other. */
  <T extends Record, P> ComponentPart<T, P> component(TablePart<T, P> part) {
    if (part instanceof ComponentPart<T, P> dense) {
      return dense;
    }
    throw new EcsException(
        part.require(Kind.COMPONENT).binding().name()
            + " is sparse, so it is in no archetype and has no raw lanes. Use a @ForEach method or its accessor, or remove `sparse`.");
  }

  /** Returns a relation's part, or refuses one of another kind. */
  EdgePart<?, ?> edges(Part<?, ?> part) {
    return (EdgePart<?, ?>) part.require(Kind.RELATION);
  }

  EdgePart<?, ?> edges(int id) {
    return edges(all().get(id));
  }

  void updateFinders() {
    for (int id = 0; id < all().size(); id++) {
      if (all().get(id) instanceof ComponentPart<?, ?> dense) {
        dense.updateFinders();
      }
    }
  }

  /** Returns the sparse components in id order. The list is shared: don't write. */
  List<SparsePart<?, ?>> sparse() {
    return sparse;
  }

  /** The set is shared: don't write. */
  BitSet sparseIds() {
    return sparseIds;
  }

  /** Returns the relations in id order. */
  List<EdgePart<?, ?>> relations() {
    return relations;
  }

  /** The set is shared: don't write. */
  BitSet relationIds() {
    return relationIds;
  }

  private static TablePart<?, ?> newPart(int id, ComponentBinding<?, ?> binding, TableCore core) {
    return switch (Kind.of(binding)) {
      case COMPONENT ->
          binding.traits().contains(Trait.SPARSE)
              ? new SparsePart<>(id, binding, core)
              : new ComponentPart<>(id, binding, core);
      case SINGLETON -> new SingletonPart<>(id, binding, core);
      case RELATION -> new EdgePart<>(id, binding, core);
      case EVENT -> throw new IllegalStateException("Events are kept apart.");
    };
  }
}
