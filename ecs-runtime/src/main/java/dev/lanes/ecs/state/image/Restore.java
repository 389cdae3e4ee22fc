package dev.lanes.ecs.state.image;

import dev.lanes.ecs.base.Handles;
import dev.lanes.ecs.base.LongList;
import dev.lanes.ecs.graph.Graph;
import dev.lanes.ecs.lanes.LaneSet;
import dev.lanes.ecs.save.SaveException;
import dev.lanes.ecs.state.Ids;
import dev.lanes.ecs.state.Place;
import dev.lanes.ecs.tables.Rebuild;
import dev.lanes.ecs.tables.TableCore;
import dev.lanes.ecs.tables.TableIndex;
import java.util.List;
import java.util.function.LongToIntFunction;
import java.util.function.LongUnaryOperator;

/** Makes a file's image the entities of a world. The world is untouched until all is well. */
public final class Restore {
  private final TableCore target;
  private final Image image;
  private final Codecs codecs;
  private final Place place;

  /** Takes an image that is not used again, since the world gets its arrays. */
  public Restore(TableCore target, Image image, Codecs codecs) {
    this.target = target;
    this.image = image;
    this.codecs = codecs;
    place = codecs.place();
  }

  public void run() throws SaveException {
    Allocator allocator = image.allocator();

    Rebuild rebuild;
    if (image.isSelection()) {
      rebuild = compact();
    } else {
      rebuild = keepIds(allocator == null ? impliedAllocator() : allocator, allocator != null);
    }
    // A codec can reach the target through a resource.
    target.requireAtRest("restore");
    rebuild.swapIn();
  }

  private Rebuild compact() throws SaveException {
    Ordinals ordinals = Ordinals.requireUnique(image, place);
    LongUnaryOperator references =
        id -> {
          int ordinal = ordinals.of(id);
          return ordinal == Ordinals.ABSENT ? 0 : Handles.bits(ordinal, 1);
        };
    resolve(references);
    int ordinal = 0;
    for (Image.Run run : image.runs()) {
      for (int row = run.start(); row < run.end(); row++) {
        run.block().setId(row, Handles.bits(ordinal++, 1));
      }
    }
    Rebuild rebuild = new Rebuild(target, image.size());
    addRows(rebuild, image.size());
    addOthers(rebuild, references);
    return rebuild;
  }

  /** An entity with no id gets a slot after the declared ones. */
  private Rebuild keepIds(Allocator allocator, boolean isStated) throws SaveException {
    int declared = checkSlots(allocator, isStated);
    if (image.provisionalIds() > 0) {
      placeProvisionalRows(declared);
    }
    Rebuild rebuild = new Rebuild(target, declared + image.provisionalIds());
    addUnused(rebuild, allocator, declared);
    addRows(rebuild, declared);
    // An entity deleted by hand may have been of any generation, so its slot can't be used again.
    rebuild.claimTheRest(isStated);
    TableIndex index = rebuild.index();
    LongUnaryOperator references =
        id -> {
          if (!Ids.isProvisional(id)) {
            return Handles.index(id) < declared && index.wasIssued(id) ? id : 0;
          }
          return image.canName(id) && index.isAlive(placed(id, declared))
              ? placed(id, declared)
              : 0;
        };
    resolve(references);
    addOthers(rebuild, references);
    return rebuild;
  }

  private static long placed(long provisional, int declared) {
    return Handles.bits(declared + Ids.number(provisional), Handles.generation(provisional));
  }

  private Allocator impliedAllocator() {
    int highest = -1;
    long position = Place.NO_POSITION;
    for (Block block : image.blocks()) {
      for (int row = 0; row < block.size(); row++) {
        if (!Ids.isProvisional(block.id(row)) && block.indexes()[row] > highest) {
          highest = block.indexes()[row];
          position = block.position(row);
        }
      }
    }
    return new Allocator(highest + 1L, new LongList(), new LongList(), position);
  }

  private int checkSlots(Allocator allocator, boolean isStated) throws SaveException {
    long listed = (long) image.size() + allocator.free().size() + allocator.retired().size();
    long limit =
        Math.min(Handles.MAX_SLOTS - image.provisionalIds(), 2 * listed + Allocator.SPARE_SLOTS);
    if (allocator.slots() < 0 || allocator.slots() > limit) {
      throw place.error(
          allocator.position(),
          (isStated ? "the allocator declares " : "its highest index needs ")
              + allocator.slots()
              + " slots, but a file that lists "
              + listed
              + " may have from 0 to "
              + limit
              + (isStated ? ". Set \"slots\" to the highest index plus 1." : ". Use lower ids."));
    }
    return (int) allocator.slots();
  }

  private void placeProvisionalRows(int declared) throws SaveException {
    for (Block block : image.blocks()) {
      for (int row = 0; row < block.size(); row++) {
        if (Ids.isProvisional(block.id(row))) {
          block.setId(row, placed(block.id(row), declared));
        } else if (block.indexes()[row] >= declared) {
          throw block.error(row, place, badIndex(block.indexes()[row], declared));
        }
      }
    }
  }

  private void addUnused(Rebuild rebuild, Allocator allocator, int declared) throws SaveException {
    for (int i = allocator.free().size() - 1; i >= 0; i--) {
      long handle = allocator.free().get(i);
      if (Handles.index(handle) >= declared || !rebuild.addFree(handle)) {
        throw place.error(
            allocator.position(), "free " + badIndex(Handles.index(handle), declared));
      }
    }
    for (int i = 0; i < allocator.retired().size(); i++) {
      int slot = (int) allocator.retired().get(i);
      if (slot >= declared || !rebuild.addRetired(slot)) {
        throw place.error(allocator.position(), "retired " + badIndex(slot, declared));
      }
    }
  }

  private void addRows(Rebuild rebuild, int declared) throws SaveException {
    List<Image.Run> runs =
        rebuild.mixesRows()
            ? image.runs()
            : image.blocks().stream().map(block -> new Image.Run(block, 0, block.size())).toList();
    for (Image.Run run : runs) {
      Block block = run.block();
      List<LaneSet<?>> lanes = block.sections().stream().<LaneSet<?>>map(Section::lanes).toList();
      int end =
          rebuild.addRows(run.start(), run.end(), block.indexes(), block.generations(), lanes);
      if (end < run.end()) {
        throw block.error(end, place, badIndex(block.indexes()[end], declared));
      }
    }
  }

  /** A singleton or a relation that the file lacks starts afresh. */
  private void addOthers(Rebuild rebuild, LongUnaryOperator references) throws SaveException {
    LongToIntFunction slots =
        id -> {
          long entity = references.applyAsLong(id);
          return rebuild.index().isAlive(entity) ? Handles.index(entity) : EdgeCheck.ABSENT;
        };
    for (Block block : image.others()) {
      for (Section section : block.sections()) {
        switch (section.component().kind()) {
          case SINGLETON -> rebuild.setSingleton(section.lanes());
          case RELATION -> addEdges(rebuild, block, section.lanes(), slots);
          case EVENT -> {
            // Either kind of world takes them in the same way, afterwards.
          }
          case COMPONENT -> throw new IllegalStateException("A component is in an entity's row.");
        }
      }
    }
  }

  private void addEdges(Rebuild rebuild, Block block, LaneSet<?> lanes, LongToIntFunction slots)
      throws SaveException {
    LongList rows = new LongList();
    Graph graph = EdgeCheck.build(image, block, slots, rows::add, place);
    LaneSet<?> payloads = lanes.blank(graph.size());
    for (int edge = 0; edge < graph.size(); edge++) {
      payloads.copyRow(lanes, (int) rows.get(edge), edge);
    }
    rebuild.setEdges(graph, payloads);
  }

  private void resolve(LongUnaryOperator references) throws SaveException {
    for (Block block : image.allBlocks()) {
      for (Section section : block.sections()) {
        codecs.resolve(block, section, section.lanes(), references);
      }
    }
  }

  private static String badIndex(int index, int slots) {
    return "index "
        + index
        + (index < 0 || index >= slots
            ? " is outside the allocator's " + slots + " slots. Correct it, or raise \"slots\"."
            : " is listed twice among the entities and the free and retired slots. Remove one, or"
                + " give it an unused index.");
  }
}
