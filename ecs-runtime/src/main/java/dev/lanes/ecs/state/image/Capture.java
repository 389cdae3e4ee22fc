package dev.lanes.ecs.state.image;

import dev.lanes.ecs.Archetype;
import dev.lanes.ecs.EcsException;
import dev.lanes.ecs.Entity;
import dev.lanes.ecs.Query;
import dev.lanes.ecs.annotations.DType;
import dev.lanes.ecs.base.Kind;
import dev.lanes.ecs.base.LongList;
import dev.lanes.ecs.lanes.Column;
import dev.lanes.ecs.lanes.LaneSet;
import dev.lanes.ecs.save.SaveException;
import dev.lanes.ecs.state.Place;
import dev.lanes.ecs.state.value.PackOutput;
import dev.lanes.ecs.storage.Chunk;
import dev.lanes.ecs.storage.Core;
import dev.lanes.ecs.storage.EventPart;
import dev.lanes.ecs.storage.FilteredQuery;
import dev.lanes.ecs.storage.Part;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.LongUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** Takes an image of a world's entities as of its last update, running their codecs. */
public final class Capture {
  private final Core core;
  private final Catalog catalog;
  private final FieldFilter filter;
  private final Codecs codecs;
  private final Image image = new Image();
  private LongUnaryOperator references;
  private List<Part<?, ?>> singletons = List.of();
  private List<EventPart<?, ?>> events = List.of();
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
    types.forEach(type -> ids.set(core.parts().of(type).require(Kind.SINGLETON).id()));
    singletons = ids.stream().<Part<?, ?>>mapToObj(core.parts().all()::get).toList();
  }

  public Image world() throws SaveException {
    singletons = List.copyOf(core.parts().of(Kind.SINGLETON));
    events = core.events().all();
    take(() -> addMatches(core.queries().everything()));
    return image.finish(Allocator.of(core.index()), false);
  }

  public Image query(Query query) throws SaveException {
    if (core.own(query).shape() == FilteredQuery.Shape.SOME_ROWS) {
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
      for (Kind kind : Kind.values()) {
        switch (kind) {
          case COMPONENT -> entities.run();
          case SINGLETON -> addSingletons();
          case RELATION -> {
            for (Part<?, ?> relation : core.parts().of(kind)) {
              addEdges(relation);
            }
          }
          case EVENT -> {
            for (EventPart<?, ?> event : events) {
              addEvents(event);
            }
          }
        }
      }
      codecs.place().clear();
    } finally {
      core.endIteration();
    }
  }

  private void addEntities(long[] handles, String action) throws SaveException {
    int known = image.blocks().size();
    Map<List<? extends Part<?, ?>>, Integer> counts = new HashMap<>();
    for (long entity : handles) {
      counts.merge(core.partsOf(entity, action), 1, Integer::sum);
    }
    Map<List<? extends Part<?, ?>>, Block> blocks = new HashMap<>();
    counts.forEach((parts, rows) -> blocks.put(parts, blankBlock(parts, rows)));
    for (long entity : handles) {
      addRow(entity, Objects.requireNonNull(blocks.get(core.partsOf(entity, action))));
    }
    for (Block block : image.blocks().subList(known, image.blocks().size())) {
      checkLanes(block);
    }
  }

  /** A fixed world's rows have no order, so they are grouped as a binary save has them smallest. */
  private void addMatches(Query query) throws SaveException {
    if (core.own(query).shape() == FilteredQuery.Shape.CHUNKS) {
      addChunks(query);
      return;
    }
    Map<List<? extends Part<?, ?>>, LongStream.Builder> groups = new LinkedHashMap<>();
    query.forEachBits(
        entity ->
            groups
                .computeIfAbsent(core.partsOf(entity, "save"), key -> LongStream.builder())
                .add(entity));
    addEntities(
        groups.values().stream().flatMapToLong(LongStream.Builder::build).toArray(), "save");
  }

  private void addChunks(Query query) throws SaveException {
    for (Archetype archetype : query.archetypes()) {
      Chunk chunk = (Chunk) archetype;
      if (!chunk.hasAllComponents()) {
        addEntities(
            IntStream.range(0, chunk.size()).mapToLong(chunk::entityBits).toArray(), "save");
        continue;
      }

      List<Section> sections =
          chunk.parts().stream().map(part -> wholeSection(chunk, part)).toList();
      Block block = new Block(sections, chunk.size());
      image.append(block, chunk.size());
      chunk.copyHandles(block.indexes(), block.generations());
      for (Section section : sections) {
        LaneSet<?> lanes = lanes(chunk, section);
        for (int row = 0; row < block.size() && section.component().codedPerRow() > 0; row++) {
          codecs.place().setEntity(block.id(row));
          codecs.encode(lanes, row, section, row, references);
        }
      }
      checkLanes(block);
    }
  }

  private Section wholeSection(Chunk chunk, Part<?, ?> part) {
    SavedComponent component = catalog.get(part.id());
    BitSet leaves = filter.leaves(component);
    BitSet copied = new BitSet();
    leaves.stream()
        .mapToObj(component.leaves()::get)
        .filter(leaf -> !leaf.hasCodec() && (!sharesLanes || leaf.node().dtype() == DType.ENTITY))
        .forEach(leaf -> copied.set(leaf.columns().start()));
    LaneSet<?> lanes = chunk.lanes(part).withCopied(copied, chunk.size());
    return new Section(component, lanes, chunk.size(), leaves, false);
  }

  private void addSingletons() throws SaveException {
    if (!singletons.isEmpty()) {
      Block block = blankBlock(singletons, 1);
      image.of(Kind.SINGLETON).append(block, 1);
      codecs.place().clear();
      for (int i = 0; i < singletons.size(); i++) {
        fill(block.sections().get(i), 0, singletons.get(i).lanesOf(Part.NOBODY), 0);
      }
      checkLanes(block);
    }
  }

  /** Takes the edges from the entities so far. */
  private void addEdges(Part<?, ?> relation) throws SaveException {
    LongList ends = new LongList();
    relation.visitAll(
        image.blocks().stream()
            .flatMapToLong(block -> IntStream.range(0, block.size()).mapToLong(block::id)),
        (part, owner, target, lanes, row) -> {
          ends.add(owner);
          ends.add(target);
        });
    if (ends.size() == 0) {
      return;
    }
    Block block = blankBlock(List.of(relation), ends.size() / 2);
    for (int i = 0; i < ends.size(); i += 2) {
      long source = ends.get(i);
      int row = image.of(Kind.RELATION).append(block, 1);
      block.setId(row, source);
      block.targets()[row] = ends.get(i + 1);
      codecs.place().setEntity(source);
      fill(
          block.sections().get(0),
          row,
          relation.lanesOf(source),
          relation.rowOf(source, ends.get(i + 1)));
    }
    checkLanes(block);
  }

  private void addEvents(EventPart<?, ?> event) throws SaveException {
    LongList rows = new LongList();
    event.visit(
        Part.NOBODY,
        new Part.Visitor() {
          @Override
          public void row(Part<?, ?> part, long owner, long target, LaneSet<?> lanes, int row) {
            rows.add(row);
          }

          @Override
          public void reader(Part<?, ?> part, String system, int read) {
            image.readings().put(part.binding().name(), system, read);
          }
        });
    Block block = blankBlock(List.of(event), rows.size());
    codecs.place().clear();
    for (int i = 0; i < rows.size(); i++) {
      fill(
          block.sections().get(0),
          image.of(Kind.EVENT).append(block, 1),
          event.lanesOf(Part.NOBODY),
          (int) rows.get(i));
    }
    checkLanes(block);
  }

  private Block blankBlock(List<? extends Part<?, ?>> parts, int rows) {
    List<Section> sections = new ArrayList<>();
    for (Part<?, ?> part : parts) {
      SavedComponent component = catalog.get(part.id());
      LaneSet<?> lanes = component.defaults().blank(rows);
      sections.add(new Section(component, lanes, rows, filter.leaves(component), false));
    }
    return new Block(sections, rows);
  }

  private void addRow(long entity, Block block) throws SaveException {
    int row = image.append(block, 1);
    block.setId(row, entity);
    codecs.place().setEntity(entity);
    for (Section section : block.sections()) {
      Part<?, ?> part = section.partIn(core);
      fill(section, row, part.lanesOf(entity), part.rowOf(entity, Part.NOBODY));
    }
  }

  private void fill(Section section, int row, LaneSet<?> lanes, int fromRow) throws SaveException {
    section.reset(row);
    for (SavedField leaf : section.component().leaves()) {
      if (section.holds(leaf) && !leaf.hasCodec()) {
        section.lanes().copyCell(lanes, leaf.columns().start(), fromRow, row);
      }
    }
    codecs.encode(lanes, fromRow, section, row, references);
  }

  private LaneSet<?> lanes(Chunk chunk, Section section) {
    return chunk.lanes(section.partIn(core));
  }

  /** Deals with what a write to a raw lane, or a forged handle, may have left. */
  private void checkLanes(Block block) throws SaveException {
    for (Section section : block.sections()) {
      for (SavedField leaf : section.heldLeaves()) {
        if (!leaf.hasCodec() && leaf.node().dtype() == DType.ENTITY) {
          codecs.mapReferences(block, section, leaf, section.lanes(), references);
        } else if (!leaf.hasCodec() && leaf.node().dtype() == DType.ENUM) {
          checkEnumCodes(block, section, leaf);
        }
      }
    }
  }

  private void checkEnumCodes(Block block, Section section, SavedField leaf) throws SaveException {
    Column column = section.component().column(leaf);
    int highest = leaf.node().enumConstants().size();
    int length = block.size() * column.stride();
    for (int lane = 0; lane < column.laneCount(); lane++) {
      short[] codes = (short[]) section.lanes().lane(leaf.columns().start(), lane);
      for (int i = 0; i < length; i++) {
        if (Short.toUnsignedInt(codes[i]) > highest) {
          codecs.enter(section, leaf);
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
