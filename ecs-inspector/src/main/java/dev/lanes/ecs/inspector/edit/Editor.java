package dev.lanes.ecs.inspector.edit;

import dev.lanes.ecs.AnyWorld;
import dev.lanes.ecs.ComponentType;
import dev.lanes.ecs.Entity;
import dev.lanes.ecs.Subscription;
import dev.lanes.ecs.annotations.DType;
import dev.lanes.ecs.inspector.edit.Writes.Write;
import dev.lanes.ecs.inspector.http.Refusal;
import dev.lanes.ecs.inspector.scene.Looks;
import dev.lanes.ecs.inspector.scene.Point;
import dev.lanes.ecs.inspector.view.Cell;
import dev.lanes.ecs.inspector.view.Form;
import dev.lanes.ecs.inspector.view.Ids;
import dev.lanes.ecs.inspector.view.Items;
import dev.lanes.ecs.inspector.view.Owner;
import dev.lanes.ecs.inspector.view.Types;
import dev.lanes.ecs.inspector.view.Values;
import dev.lanes.ecs.save.Prefab;
import dev.lanes.ecs.tooling.Probe;
import dev.lanes.ecs.tooling.Row;
import dev.lanes.ecs.tooling.Worlds;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The edits that the page offers, each of which is one step to undo. For the world's thread. */
public final class Editor {
  /** Each is parsed and written by itself, so that no two share an object. */
  private static final int MAX_OBJECTS_AT_ONCE = 1000;

  private final AnyWorld world;
  private final Types types;
  private final Notes notes = new Notes();
  private final History history = new History();
  private final Successors successors;
  private final Reactions reactions;
  private final Changes changes;
  private final Writes writes;
  private final Placing placing;
  private @Nullable Subscription restores;
  private volatile @Nullable Thread worldThread;

  /** Leaves the world alone until the first edit. */
  public Editor(AnyWorld world, Types types, Looks looks) {
    this.world = world;
    this.types = types;
    successors = new Successors(world);
    reactions = new Reactions(world, notes);
    changes = new Changes(world, successors, reactions, notes);
    writes = new Writes(world, successors, notes);
    placing = new Placing(world, looks, changes, writes, notes);
  }

  /** Returns a number that rises with each edit, undo and redo. */
  public long revision() {
    return history.revision();
  }

  /** Says that the world has been loaded anew, and returns the revision of that. */
  public long replaced() {
    return history.replaced();
  }

  /** Returns what the user should know of the edits since the last call. */
  public String takeNotes() {
    return notes.take();
  }

  /** Says what a restore that the user has asked for does to the history. */
  public void warnOfRestore() {
    if (!undoLabel().isEmpty()) {
      notes.add("Going back in time empties Undo. Each edit is a step of the timeline instead.");
    }
  }

  /** Sets one cell from its text, and the same cell of those others that have the component. */
  public void set(Owner given, List<Entity> others, String at, @Nullable String text) {
    Class<? extends Record> type = given.type().recordClass();
    List<Entity> alike =
        given.entity() == null || given.target() != null
            ? List.of()
            : others.stream().filter(each -> world.has(each, type)).toList();
    Owner owner =
        alike.isEmpty() || world.has(given.entity(), type)
            ? given
            : new Owner(given.type(), alike.get(0), null);
    Form form = Values.formOf(world, owner);
    if (form.cell(at).dtype() == DType.ENTITY && text != null) {
      Ids.alive(world, Ids.parse(text));
    }
    form.edit(at, text);
    Cell cell = form.outer(at).at().equals(at) ? form.cell(at).with(text) : form.outer(at);

    Change first = writes.set(owner, cell);
    perform(
        "set " + owner.type().name() + "." + Form.label(at),
        alike.isEmpty() ? first : Change.all(List.of(first, spread(owner, cell, alike))));
  }

  /** Adds an element to a collection. */
  public void append(Owner owner, String at) {
    editItems("add to ", owner, at, Items::append);
  }

  /** Removes an element of a collection. */
  public void delete(Owner owner, String at, int index) {
    editItems("remove from ", owner, at, items -> items.delete(index));
  }

  /** Moves an element of a list one place earlier. */
  public void raise(Owner owner, String at, int index) {
    editItems("reorder ", owner, at, items -> items.raise(index));
  }

  /** Moves entities and their descendants by an offset, or so that an anchor is at a point. */
  public void move(List<Entity> entities, @Nullable Entity anchor, Point point) {
    List<Entity> alive = entities.stream().filter(world::isAlive).toList();
    perform("move", placing.move(types.withDescendants(world, alive), anchor, point));
  }

  /** Sends an event, which cannot be taken back. */
  public void send(ComponentType<?> event, Map<String, @Nullable String> texts) {
    new Draft(world, types, event).send(texts);
    history.touch();
    notes.add("Sent " + event.name() + ". Undo cannot take an event back.");
  }

  /** Adds a component with its defaults. */
  public void add(Entity entity, ComponentType<?> type) {
    Row defaults = Row.defaults(type);
    perform("add " + type.name(), changes.add(alive(entity), defaults));
    String objection = Checks.objection(defaults);
    if (objection != null) {
      notes.add("%s refuses its defaults, so set its fields: %s".formatted(type.name(), objection));
    }
  }

  /** Removes a component. */
  public void remove(Entity entity, ComponentType<?> type) {
    perform("remove " + type.name(), changes.remove(alive(entity), type));
  }

  /** Adds an edge with its default payload. */
  public void relate(Entity source, ComponentType<?> type, Entity target) {
    perform("add " + type.name(), changes.relate(alive(source), Row.defaults(type), alive(target)));
  }

  /** Removes an edge. */
  public void unrelate(Entity source, ComponentType<?> type, Entity target) {
    perform("remove " + type.name(), changes.unrelate(alive(source), type, alive(target)));
  }

  /** Despawns entities, all of which must be alive. */
  public void despawn(List<Entity> entities) {
    entities.forEach(this::alive);
    if (!entities.isEmpty()) {
      perform("despawn", changes.despawn(entities));
    }
  }

  /** Spawns an entity with no components, as a child if there is a parent. */
  public List<Entity> spawn(@Nullable Entity parent) {
    ComponentType<?> hierarchy = types.hierarchy();
    if (parent == null) {
      return arrived("spawn", List.of(world.spawn()));
    }
    if (hierarchy == null) {
      throw Refusal.invalid("This schema has no hierarchy. Spawn with no parent.");
    }
    alive(parent);
    Record edge = Checks.accepted(Row.defaults(hierarchy));
    Entity child = world.spawn();
    changes.related().relate(child, edge, parent);
    return arrived("spawn", List.of(child));
  }

  /** Clones entities with their descendants, all or none, and returns the clones of the first. */
  public List<Entity> copy(List<Entity> roots) {
    List<Entity> originals = types.withDescendants(world, roots);
    List<Entity> copies = arrived("clone", Worlds.spawnCopies(world, originals));
    Set<Entity> chosen = new HashSet<>(roots);
    return IntStream.range(0, copies.size())
        .filter(i -> chosen.contains(originals.get(i)))
        .mapToObj(copies::get)
        .toList();
  }

  /** Spawns a file's entities, and returns the first. */
  public List<Entity> upload(Prefab prefab) {
    return spawnPrefab("upload", prefab, null);
  }

  /** Spawns a prefab, moved to a point if there is one, and returns its first entity. */
  public List<Entity> place(String name, Prefab prefab, @Nullable Point point) {
    return spawnPrefab("place " + name, prefab, point);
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

  /** Returns the change that gives others the cell that an owner has just been given. */
  private Change spread(Owner owner, Cell cell, List<Entity> others) {
    if (cell.dtype() == DType.OBJECT) {
      if (others.size() >= MAX_OBJECTS_AT_ONCE) {
        throw Refusal.invalid(
            "Such a field can be set on %s at once. Select fewer."
                .formatted(Notes.entities(MAX_OBJECTS_AT_ONCE)));
      }
      return Change.all(
          others.stream()
              .map(each -> writes.set(new Owner(owner.type(), each, null), cell))
              .toList());
    }
    Probe probe = types.probe(owner.type(), Form.label(cell.at()));
    return () -> {
      List<@Nullable Object> value =
          Collections.singletonList(probe.read(world, Entity.bitsOf(owner.entity())));
      return writes
          .store(List.of(probe), others.stream().map(each -> new Write(each, value)).toList())
          .apply();
    };
  }

  private void editItems(String verb, Owner owner, String at, Consumer<Items> edit) {
    Form form = Values.formOf(world, owner);
    edit.accept(form.items(at));
    perform(verb + owner.type().name() + "." + Form.label(at), writes.set(owner, form.outer(at)));
  }

  private List<Entity> spawnPrefab(String label, Prefab prefab, @Nullable Point point) {
    List<Entity> spawned = new ArrayList<>();
    perform(label, placing.spawn(prefab, point, spawned));
    return spawned.stream().limit(1).toList();
  }

  private Entity alive(Entity entity) {
    return Ids.alive(world, entity);
  }

  private List<Entity> arrived(String label, List<Entity> entities) {
    perform(label, changes.arrive(entities));
    return entities;
  }

  private void perform(String label, Change change) {
    Change inverse = reactions.following(change).apply();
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
