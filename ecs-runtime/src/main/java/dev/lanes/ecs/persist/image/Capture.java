package dev.lanes.ecs.persist.image;

import dev.lanes.ecs.Archetype;
import dev.lanes.ecs.EcsException;
import dev.lanes.ecs.Entity;
import dev.lanes.ecs.Query;
import dev.lanes.ecs.annotations.DType;
import dev.lanes.ecs.persist.Place;
import dev.lanes.ecs.persist.value.PackOutput;
import dev.lanes.ecs.save.SaveException;
import dev.lanes.ecs.storage.Column;
import dev.lanes.ecs.storage.Core;
import dev.lanes.ecs.storage.EdgeStore;
import dev.lanes.ecs.storage.Graph;
import dev.lanes.ecs.storage.Kind;
import dev.lanes.ecs.storage.LaneSet;
import dev.lanes.ecs.storage.Store;
import dev.lanes.ecs.storage.Table;
import dev.lanes.ecs.storage.TableQuery;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.LongUnaryOperator;
import java.util.stream.LongStream;

/** Takes an image of a world's entities as of its last update, running their codecs. */
public final class Capture {
  private final Core core;
  private final Catalog catalog;
  private final FieldFilter filter;
  private final Codecs codecs;
  private final Image image = new Image();
  private LongUnaryOperator references;
  private List<Store<?, ?>> singletons = List.of();
  private boolean sharesLanes;

  public Capture(Core core, FieldFilter filter, Place place) {
    this.core = core;
    this.filter = filter;
    catalog = Catalog.of(core);
    codecs = new Codecs(core.resources(), place);
    references = core.index()::issuedOrNull;
  }

  /** Lets the image use the world's own arrays, so it is good only until the world changes. */
  public void shareLanes() {
    sharesLanes = true;
  }

  /** Tells the codecs that large whole numbers will be written as strings. */
  public void quoteLongs() {
    codecs.setPurpose(PackOutput.Purpose.QUOTED_JSON);
  }

  /** Refuses, with this problem, any reference that would not be saved as null. */
  public void refuseReferences(String problem) {
    references =
        entity -> {
          if (core.index().wasIssued(entity)) {
            throw new EcsException(problem);
          }
          return 0;
        };
  }

  /** Takes these singletons along with chosen entities. A world is taken with all of its own. */
  public void includeSingletons(Collection<Class<? extends Record>> types) {
    BitSet ids = new BitSet();
    types.forEach(type -> ids.set(core.components().of(type).require(Kind.SINGLETON).id()));
    singletons = ids.stream().<Store<?, ?>>mapToObj(core.components().all()::get).toList();
  }

  public Image world() throws SaveException {
    singletons = List.copyOf(core.components().singletons());
    take(() -> addMatches(core.queries().everything()));
    return image.finish(Allocator.of(core.index()), false);
  }

  public Image query(Query query) throws SaveException {
    if (core.own(query) instanceof TableQuery tables && tables.filtersRows()) {
      return entities(query.entities(), "save");
    }
    take(() -> addMatches(query));
    return image.finish(null, true);
  }

  /** Takes these entities in this order, each once. {@code action} words a refusal. */
  public Image entities(Collection<Entity> entities, String action) throws SaveException {
    long[] handles = entities.stream().distinct().mapToLong(Entity::bitsOf).toArray();
    take(() -> addEntities(handles, action));
    return image.finish(null, true);
  }

  /**
   * Takes the entities, then the singletons and the entities' edges. A codec can reach the world
   * through a resource, and must not move its rows meanwhile.
   */
  private void take(Step entities) throws SaveException {
    core.beginIteration();
    try {
      entities.run();
      addSingletons();
      for (EdgeStore edges : core.relations()) {
        addEdges(edges);
      }
      codecs.place().clear();
    } finally {
      core.endIteration();
    }
  }

  private void addEntities(long[] handles, String action) throws SaveException {
    Map<List<? extends Store<?, ?>>, Integer> counts = new HashMap<>();
    for (long entity : handles) {
      counts.merge(core.storesOf(entity, action), 1, Integer::sum);
    }
    Map<List<? extends Store<?, ?>>, Block> blocks = new HashMap<>();
    counts.forEach((stores, rows) -> blocks.put(stores, blankBlock(stores, rows)));
    for (long entity : handles) {
      addRow(entity, Objects.requireNonNull(blocks.get(core.storesOf(entity, action))));
    }
    for (Block block : image.blocks()) {
      checkLanes(block);
    }
  }

  /** A fixed world's rows have no order, so they are grouped as a binary save has them smallest. */
  private void addMatches(Query query) throws SaveException {
    if (query instanceof TableQuery) {
      addTables(query);
      return;
    }
    Map<List<? extends Store<?, ?>>, LongStream.Builder> groups = new LinkedHashMap<>();
    query.forEachBits(
        entity ->
            groups
                .computeIfAbsent(core.storesOf(entity, "save"), key -> LongStream.builder())
                .add(entity));
    addEntities(
        groups.values().stream().flatMapToLong(LongStream.Builder::build).toArray(), "save");
  }

  private void addTables(Query query) throws SaveException {
    for (Archetype archetype : query.archetypes()) {
      Table table = (Table) archetype;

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

  private Part wholePart(Table table, Store<?, ?> store) {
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

  private void addSingletons() throws SaveException {
    if (!singletons.isEmpty()) {
      Block block = blankBlock(singletons, 1);
      image.of(Kind.SINGLETON).append(block, 1);
      codecs.place().clear();
      for (int i = 0; i < singletons.size(); i++) {
        fill(block.parts().get(i), 0, singletons.get(i).lanesOf(Store.NOBODY), 0);
      }
      checkLanes(block);
    }
  }

  /** Takes the edges from the entities so far, in the order made: that of both ends' lists. */
  private void addEdges(EdgeStore edges) throws SaveException {
    Graph graph = edges.current();
    List<Integer> chosen = new ArrayList<>();
    for (Block block : image.blocks()) {
      for (int row = 0; row < block.size() && graph.size() > 0; row++) {
        for (int edge = graph.first(block.indexes()[row], Graph.SOURCE);
            edge != Graph.NONE;
            edge = graph.after(edge, Graph.SOURCE)) {
          chosen.add(edge);
        }
      }
    }
    if (chosen.isEmpty()) {
      return;
    }
    chosen.sort(Comparator.comparingLong(graph::serial));
    Block block = blankBlock(List.of(edges.store()), chosen.size());
    for (int edge : chosen) {
      int row = image.of(Kind.RELATION).append(block, 1);
      block.setId(row, edges.end(edge, Graph.SOURCE));
      block.targets()[row] = edges.end(edge, Graph.TARGET);
      codecs.place().setEntity(block.id(row));
      fill(block.parts().get(0), row, edges.store().ownLanes(), edge);
    }
    checkLanes(block);
  }

  private Block blankBlock(List<? extends Store<?, ?>> stores, int rows) {
    List<Part> parts = new ArrayList<>();
    for (Store<?, ?> store : stores) {
      SavedComponent component = catalog.get(store.id());
      LaneSet<?> lanes = component.defaults().blank(rows);
      parts.add(new Part(component, lanes, rows, filter.leaves(component), false));
    }
    return new Block(parts, rows);
  }

  private void addRow(long entity, Block block) throws SaveException {
    int row = image.append(block, 1);
    block.setId(row, entity);
    codecs.place().setEntity(entity);
    for (Part part : block.parts()) {
      Store<?, ?> store = part.storeIn(core);
      fill(part, row, store.lanesOf(entity), store.rowOf(entity));
    }
  }

  private void fill(Part part, int row, LaneSet<?> lanes, int fromRow) throws SaveException {
    part.reset(row);
    for (SavedField leaf : part.component().leaves()) {
      if (part.holds(leaf) && !leaf.hasCodec()) {
        part.lanes().copyCell(lanes, leaf.columns().start(), fromRow, row);
      }
    }
    codecs.encode(lanes, fromRow, part, row, references);
  }

  private LaneSet<?> lanes(Table table, Part part) {
    return table.lanes(part.storeIn(core));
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
