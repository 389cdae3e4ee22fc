package dev.lanes.ecs.persist.image;

import dev.lanes.ecs.Archetype;
import dev.lanes.ecs.EcsException;
import dev.lanes.ecs.Entity;
import dev.lanes.ecs.Query;
import dev.lanes.ecs.annotations.DType;
import dev.lanes.ecs.persist.Place;
import dev.lanes.ecs.save.SaveException;
import dev.lanes.ecs.storage.Column;
import dev.lanes.ecs.storage.ComponentStore;
import dev.lanes.ecs.storage.EntityIndex;
import dev.lanes.ecs.storage.LaneSet;
import dev.lanes.ecs.storage.Storage;
import dev.lanes.ecs.storage.Table;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.LongUnaryOperator;

/** Takes an image of a world's entities as of its last update, running their codecs. */
public final class Capture {
  private final Storage storage;
  private final Catalog catalog;
  private final FieldFilter filter;
  private final Codecs codecs;
  private final Image image = new Image();
  private LongUnaryOperator references;
  private boolean sharesLanes;

  public Capture(Storage storage, FieldFilter filter, Place place) {
    this.storage = storage;
    this.filter = filter;
    catalog = Catalog.of(storage);
    codecs = new Codecs(storage.resources(), place);
    // Any other could come to name a later entity.
    references = entity -> storage.index().wasIssued(entity) ? entity : 0;
  }

  /** Lets the image use the world's own arrays, so it is good only until the world changes. */
  public void shareLanes() {
    sharesLanes = true;
  }

  /** Refuses, with this problem, any reference that would not be saved as null. */
  public void refuseReferences(String problem) {
    references =
        entity -> {
          if (storage.index().wasIssued(entity)) {
            throw new EcsException(problem);
          }
          return 0;
        };
  }

  public Image world() throws SaveException {
    still(() -> addTables(storage.queries().everything()));
    return image.finish(Allocator.of(storage.index()), false);
  }

  public Image query(Query query) throws SaveException {
    still(() -> addTables(query));
    return image.finish(null, true);
  }

  /** Takes these entities in this order, each once. {@code action} words a refusal. */
  public Image entities(Collection<Entity> entities, String action) throws SaveException {
    long[] handles = entities.stream().distinct().mapToLong(Entity::bitsOf).toArray();
    Map<Table, Integer> counts = new HashMap<>();
    for (long entity : handles) {
      counts.merge(storage.tableOf(entity, action), 1, Integer::sum);
    }
    Map<Table, Block> blocks = new HashMap<>();
    counts.forEach((table, rows) -> blocks.put(table, blankBlock(table, rows)));
    still(
        () -> {
          for (long entity : handles) {
            Table table = storage.tableOf(entity, action);
            addRow(entity, table, Objects.requireNonNull(blocks.get(table)));
          }
          for (Block block : image.blocks()) {
            checkLanes(block);
          }
        });
    return image.finish(null, true);
  }

  /** A codec can reach the world through a resource, and must not move its rows. */
  private void still(Step step) throws SaveException {
    storage.beginIteration();
    try {
      step.run();
      codecs.place().clear();
    } finally {
      storage.endIteration();
    }
  }

  private void addTables(Query query) throws SaveException {
    for (Archetype archetype : query.archetypes()) {
      Table table = (Table) archetype;
      if (!storage.tables().contains(table)) {
        throw new EcsException("The query is of another world. Pass one from world.query(...).");
      }
      List<Part> parts = table.stores().stream().map(store -> wholePart(table, store)).toList();
      Block block = new Block(parts, table.size());
      image.append(block, table.size());
      table.copyHandles(block.indexes(), block.generations());
      for (Part part : parts) {
        LaneSet<?> lanes = lanes(table, part);
        for (int row = 0; row < block.size() && part.component().codedPerRow() > 0; row++) {
          codecs.place().setEntity(block.id(row));
          codecs.encode(lanes, row, part, row, references);
        }
      }
      checkLanes(block);
    }
  }

  private Part wholePart(Table table, ComponentStore<?, ?> store) {
    SavedComponent component = catalog.get(store.id());
    BitSet leaves = filter.leaves(component);
    BitSet copied = new BitSet();
    leaves.stream()
        .mapToObj(component.leaves()::get)
        .filter(leaf -> !leaf.hasCodec() && (!sharesLanes || leaf.node().dtype() == DType.ENTITY))
        .forEach(leaf -> copied.set(leaf.columns().start()));
    LaneSet<?> lanes = table.lanes(store).withCopied(copied, table.size());
    return new Part(component, lanes, table.size(), leaves, false);
  }

  private Block blankBlock(Table table, int rows) {
    List<Part> parts = new ArrayList<>();
    for (ComponentStore<?, ?> store : table.stores()) {
      SavedComponent component = catalog.get(store.id());
      LaneSet<?> lanes = component.defaults().blank(rows);
      parts.add(new Part(component, lanes, rows, filter.leaves(component), false));
    }
    return new Block(parts, rows);
  }

  private void addRow(long entity, Table table, Block block) throws SaveException {
    int fromRow = EntityIndex.row(storage.index().place(entity));
    int row = image.append(block, 1);
    block.setId(row, entity);
    codecs.place().setEntity(entity);
    for (Part part : block.parts()) {
      LaneSet<?> lanes = lanes(table, part);
      part.reset(row);
      for (SavedField leaf : part.component().leaves()) {
        if (part.holds(leaf) && !leaf.hasCodec()) {
          part.lanes().copyCell(lanes, leaf.columns().start(), fromRow, row);
        }
      }
      codecs.encode(lanes, fromRow, part, row, references);
    }
  }

  private LaneSet<?> lanes(Table table, Part part) {
    return table.lanes(storage.components().of(part.component().binding()));
  }

  /** Deals with what a write to a raw lane, or a forged handle, may have left. */
  private void checkLanes(Block block) throws SaveException {
    for (Part part : block.parts()) {
      for (SavedField leaf : part.heldLeaves()) {
        if (!leaf.hasCodec() && leaf.node().dtype() == DType.ENTITY) {
          codecs.mapReferences(block, part, leaf, part.lanes(), references);
        } else if (!leaf.hasCodec() && leaf.node().dtype() == DType.ENUM) {
          checkEnumCodes(block, part, leaf);
        }
      }
    }
  }

  private void checkEnumCodes(Block block, Part part, SavedField leaf) throws SaveException {
    Column column = part.component().column(leaf);
    int highest = leaf.node().enumConstants().size();
    int length = block.size() * column.stride();
    for (int lane = 0; lane < column.laneCount(); lane++) {
      short[] codes = (short[]) part.lanes().lane(leaf.columns().start(), lane);
      for (int i = 0; i < length; i++) {
        if (Short.toUnsignedInt(codes[i]) > highest) {
          codecs.enter(part, leaf);
          throw block.error(
              i / column.stride(),
              codecs.place(),
              "its lane holds " + codes[i] + ", which is no constant. Write 0 to " + highest + ".");
        }
      }
    }
  }

  private interface Step {
    void run() throws SaveException;
  }
}
