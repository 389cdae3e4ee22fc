package dev.lanes.ecs.inspector.edit;

import dev.lanes.ecs.AnyWorld;
import dev.lanes.ecs.ComponentType;
import dev.lanes.ecs.Entity;
import dev.lanes.ecs.FieldInfo;
import dev.lanes.ecs.World;
import dev.lanes.ecs.annotations.DType;
import dev.lanes.ecs.annotations.Trait;
import dev.lanes.ecs.inspector.view.Cell;
import dev.lanes.ecs.inspector.view.Form;
import dev.lanes.ecs.inspector.view.Ids;
import dev.lanes.ecs.inspector.view.Types;
import dev.lanes.ecs.inspector.view.Values;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;

/** Which entity stands for each one that was despawned and brought back under a new handle. */
public final class Successors {
  private static final int BATCH = 128;

  /** More holders of entity fields than this are too many to search within one poll. */
  private static final int MAX_AT_ONCE = 256;

  private final AnyWorld world;
  private final Map<Entity, Entity> next = new HashMap<>();
  private final Set<String> unmended = ConcurrentHashMap.newKeySet();

  Successors(AnyWorld world) {
    this.world = world;
  }

  void put(Entity dead, Entity successor) {
    next.put(dead, successor);
  }

  void clear() {
    next.clear();
    unmended.clear();
  }

  Entity current(Entity entity) {
    Entity current = entity;
    for (Entity later = next.get(current); later != null; later = next.get(current)) {
      current = later;
    }
    return current;
  }

  Entity alive(Entity entity) {
    return Ids.alive(world, current(entity));
  }

  Cell current(Cell cell) {
    String text = cell.text();
    return cell.dtype() == DType.ENTITY && text != null
        ? cell.with(Ids.of(current(Ids.parse(text))))
        : cell;
  }

  /** Points one live entity's references, and those of its edges, at the successors. */
  public void mend(Entity entity) {
    if (!next.isEmpty() && world.isAlive(entity)) {
      mend(Values.of(world, List.of(entity), List.of()));
    }
  }

  /** Returns the dead ids that a large world has yet to be searched for. For any thread. */
  public Set<String> unmended() {
    return Set.copyOf(unmended);
  }

  /** Notes that no field holds these ids any more. For any thread. */
  public void markMended(Set<String> ids) {
    unmended.removeAll(ids);
  }

  /** Returns the components and relations that have an entity field. For any thread. */
  public List<Class<? extends Record>> holderTypes() {
    List<Class<? extends Record>> holders = new ArrayList<>();
    for (ComponentType<?> type : world.schema().types()) {
      if (!Types.is(type, Trait.SINGLETON) && hasReference(type.fields())) {
        holders.add(type.recordClass());
      }
    }
    return holders;
  }

  /** Mends the revived and the singletons, and the rest too unless it is left {@link #unmended}. */
  void mendAll(List<Entity> revived) {
    mend(Values.of(world, List.of(), Types.singletons(world.schema())));
    Set<String> dead = next.keySet().stream().map(Ids::of).collect(Collectors.toSet());
    Set<Entity> holders = new LinkedHashSet<>(revived);
    if (holderTypes().stream().mapToLong(this::count).sum() <= MAX_AT_ONCE) {
      holderTypes().forEach(type -> holders.addAll(world.query(type).entities()));
    } else {
      unmended.addAll(dead);
    }
    List<Entity> all = List.copyOf(holders);
    // In batches, so that only the few that hold a dead handle are parsed.
    for (int start = 0; start < all.size(); start += BATCH) {
      Values batch =
          Values.of(world, all.subList(start, Math.min(all.size(), start + BATCH)), List.of());
      if (batch.mentions(dead)) {
        mend(batch);
      }
    }
  }

  private int count(Class<? extends Record> type) {
    return world instanceof World related
            && world.schema().relations().stream().anyMatch(each -> each.recordClass() == type)
        ? related.links(type).size()
        : world.query(type).size();
  }

  private void mend(Values values) {
    for (Form form : values.forms()) {
      for (Cell cell : form.cells()) {
        if (!current(cell).equals(cell)) {
          form.write(world, current(cell));
        }
      }
    }
  }

  private static boolean hasReference(List<FieldInfo> fields) {
    return fields.stream().anyMatch(f -> f.dtype() == DType.ENTITY || hasReference(f.fields()));
  }
}
