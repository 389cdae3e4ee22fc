package dev.lanes.ecs.inspector.edit;

import dev.lanes.ecs.AnyWorld;
import dev.lanes.ecs.ComponentType;
import dev.lanes.ecs.EcsException;
import dev.lanes.ecs.Entity;
import dev.lanes.ecs.Links;
import dev.lanes.ecs.Subscription;
import dev.lanes.ecs.World;
import dev.lanes.ecs.annotations.DType;
import dev.lanes.ecs.inspector.http.Refusal;
import dev.lanes.ecs.inspector.view.Cell;
import dev.lanes.ecs.inspector.view.Ids;
import dev.lanes.ecs.inspector.view.Owner;
import dev.lanes.ecs.inspector.view.Types;
import dev.lanes.ecs.inspector.view.Values;
import dev.lanes.ecs.save.Prefab;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The edits that the page offers, each of which can be undone. */
public final class Editor {
  private final AnyWorld world;
  private final Types types;
  private final Successors successors;
  private final Changes changes;
  private final History history = new History();
  private @Nullable Subscription restores;
  private volatile @Nullable Thread worldThread;

  /** Leaves the world alone until the first edit. */
  public Editor(AnyWorld world, Types types) {
    this.world = world;
    this.types = types;
    successors = new Successors(world);
    changes = new Changes(world, successors);
  }

  /** Returns a number that rises with each edit, undo and redo. */
  public long revision() {
    return history.revision();
  }

  /** Sets one cell from its text. */
  public void set(Owner owner, String at, @Nullable String text) {
    Cell cell = Values.formOf(world, owner).cell(at).with(text);
    if (cell.dtype() == DType.ENTITY && text != null) {
      Ids.alive(world, Ids.parse(text));
    }
    record("set " + owner.type().name() + at.replace('/', '.'), changes.set(owner, cell).apply());
  }

  /** Adds a component with its defaults. */
  public void add(Entity entity, ComponentType<?> type) {
    record("add " + type.name(), changes.add(alive(entity), type, type.defaultValue()).apply());
  }

  /** Removes a component. */
  public void remove(Entity entity, ComponentType<?> type) {
    record("remove " + type.name(), changes.remove(alive(entity), type).apply());
  }

  /** Adds an edge with its default payload. */
  public void relate(Entity source, ComponentType<?> type, Entity target) {
    Change change = changes.relate(alive(source), type, type.defaultValue(), alive(target));
    record("add " + type.name(), change.apply());
  }

  /** Removes an edge. */
  public void unrelate(Entity source, ComponentType<?> type, Entity target) {
    record("remove " + type.name(), changes.unrelate(alive(source), type, alive(target)).apply());
  }

  /** Despawns entities, all of which must be alive. */
  public void despawn(List<Entity> entities) {
    entities.forEach(this::alive);
    record("despawn", changes.despawn(entities).apply());
  }

  /** Spawns an entity with no components, as a child if there is a parent. */
  public List<Entity> spawn(@Nullable Entity parent) {
    ComponentType<?> hierarchy = types.hierarchy();
    if (parent == null) {
      return made("spawn", List.of(world.spawn()));
    }
    if (hierarchy == null) {
      throw Refusal.invalid("This schema has no hierarchy. Spawn with no parent.");
    }
    alive(parent);
    Record edge = hierarchy.defaultValue();
    Entity child = world.spawn();
    changes.related().relate(child, edge, parent);
    return made("spawn", List.of(child));
  }

  /** Clones entities with their descendants, all or none. */
  public List<Entity> copy(List<Entity> roots) {
    Map<Entity, Entity> copies = new LinkedHashMap<>();
    try {
      types.withDescendants(world, roots).forEach(each -> copies.put(each, world.spawnCopy(each)));
    } catch (EcsException refused) {
      copies.values().forEach(world::despawn);
      world.update();
      throw refused;
    }
    ComponentType<?> hierarchy = types.hierarchy();
    if (hierarchy != null && world instanceof World related) {
      Links<?> links = related.links(hierarchy.recordClass());
      copies.forEach(
          (original, copy) -> {
            Entity parent = links.target(original);
            Entity newParent = copies.get(parent);
            if (parent != null && newParent != null) {
              related.relate(copy, links.get(original, parent), newParent);
            }
          });
    }
    made("clone", List.copyOf(copies.values()));
    return roots.stream().map(root -> Objects.requireNonNull(copies.get(root))).toList();
  }

  /** Spawns a prefab, which may set singletons too. */
  public List<Entity> place(Prefab prefab) {
    Map<ComponentType<?>, Record> overwritten = new LinkedHashMap<>();
    Map<ComponentType<?>, List<Cell>> before = new HashMap<>();
    for (ComponentType<?> type : Types.singletons(world.schema())) {
      overwritten.put(type, world.singleton(type.recordClass()));
      before.put(type, singletonCells(type));
    }
    List<Entity> entities = prefab.spawn(world);
    world.update();
    overwritten.keySet().removeIf(type -> singletonCells(type).equals(before.get(type)));
    record("upload", Changes.both(changes.setSingletons(overwritten), changes.despawn(entities)));
    return entities;
  }

  /** Takes back the last edit, and returns the first entity that this brought back, if any. */
  public List<Entity> undo() {
    history.undo();
    return changes.takeRevived().stream().limit(1).toList();
  }

  /** Makes the last undone edit again, and returns as {@link #undo} does. */
  public List<Entity> redo() {
    history.redo();
    return changes.takeRevived().stream().limit(1).toList();
  }

  /** Names what {@link #undo} would take back; empty for nothing. */
  public String undoLabel() {
    return history.undoLabel();
  }

  /** Names what {@link #redo} would do; empty for nothing. */
  public String redoLabel() {
    return history.redoLabel();
  }

  /** Stops observing the world. Only its own thread may, so on another the observer stays. */
  public void detach() {
    if (Thread.currentThread().equals(worldThread) && restores != null) {
      restores.close();
    }
  }

  private List<Cell> singletonCells(ComponentType<?> type) {
    return Values.formOf(world, new Owner(type, null, null)).cells();
  }

  private Entity alive(Entity entity) {
    return Ids.alive(world, entity);
  }

  private List<Entity> made(String label, List<Entity> entities) {
    world.update();
    record(label, changes.despawn(entities));
    return entities;
  }

  private void record(String label, Change inverse) {
    if (restores == null) {
      // After a restore, a handle in the history could name some other entity.
      restores = world.observers().onRestore(this::forget);
      worldThread = Thread.currentThread();
    }
    history.push(label, inverse);
  }

  private void forget() {
    history.clear();
    successors.clear();
  }
}
