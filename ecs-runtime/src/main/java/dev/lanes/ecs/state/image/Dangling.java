package dev.lanes.ecs.state.image;

import dev.lanes.ecs.annotations.DType;
import dev.lanes.ecs.base.Handles;
import dev.lanes.ecs.lanes.LaneSet;
import dev.lanes.ecs.save.SaveException;
import dev.lanes.ecs.state.Place;
import dev.lanes.ecs.state.Wording;
import dev.lanes.ecs.storage.Core;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongConsumer;
import java.util.function.LongPredicate;
import java.util.stream.IntStream;

/** Finds the ids in an image that name nothing, whose references and edges a load leaves out. */
public final class Dangling {
  /** Hears of each one, while the place says where it is. */
  public interface Listener {
    void found(long position, String problem) throws SaveException;
  }

  private final Image image;
  private final Codecs codecs;
  private final Place place;
  private final Listener listener;

  public Dangling(Image image, Codecs codecs, Listener listener) {
    this.image = image;
    this.codecs = codecs;
    this.listener = listener;
    place = codecs.place();
  }

  /** Checks against the image's own entities. A codec's references are checked when it runs. */
  public void findInFile() throws SaveException {
    Ordinals ordinals = Ordinals.requireUnique(image, place);
    LongPredicate isListed = id -> ordinals.of(id) != Ordinals.ABSENT;
    findReferences(isListed.or(despawned()));
    // In a file written by hand, such an edge is an error.
    for (Block block : image.isHandWritten() ? List.<Block>of() : image.relations()) {
      findEdges(block, isListed);
    }
    place.clear();
  }

  /** Checks a patch's references against the world. */
  public void findInPatch(Core core) throws SaveException {
    findReferences(core.index()::wasIssued);
    place.clear();
  }

  /** A saved world may rightly refer to the entities that it has despawned. */
  private LongPredicate despawned() {
    Allocator allocator = image.allocator();
    if (allocator == null) {
      return id -> false;
    }
    Map<Integer, Integer> generations = new HashMap<>();
    LongConsumer note = id -> generations.put(Handles.index(id), Handles.generation(id));
    Arrays.stream(allocator.free().toArray()).forEach(note);
    image
        .blocks()
        .forEach(block -> IntStream.range(0, block.size()).mapToLong(block::id).forEach(note));
    return id -> {
      Integer current = generations.get(Handles.index(id));
      return Handles.index(id) < allocator.slots()
          && (current == null || Handles.generation(id) < current);
    };
  }

  private void findReferences(LongPredicate isKnown) throws SaveException {
    codecs.onReference(
        (id, position) -> {
          if (!isKnown.test(id)) {
            listener.found(position, nullReference(id));
          }
        });
    for (Block block : image.allBlocks()) {
      for (Section section : block.sections()) {
        for (SavedField leaf : section.component().leaves()) {
          if (!leaf.hasCodec() && leaf.node().dtype() == DType.ENTITY) {
            codecs.enter(section, leaf);
            findInLanes(block, section.lanes(), leaf, isKnown);
          }
        }
      }
    }
  }

  private void findInLanes(Block block, LaneSet<?> lanes, SavedField leaf, LongPredicate isKnown)
      throws SaveException {
    for (int row = 0; row < block.size(); row++) {
      for (int value = 0; value < leaf.values().length(); value++) {
        long id = lanes.bits(leaf.columns().start(), value, row);
        if (id != 0 && !isKnown.test(id)) {
          place.setEntity(block.id(row));
          listener.found(block.position(row), nullReference(id));
        }
      }
    }
  }

  private void findEdges(Block block, LongPredicate isListed) throws SaveException {
    place.clear();
    place.setComponent(block.sections().get(0).component().name());
    for (int row = 0; row < block.size(); row++) {
      long end = isListed.test(block.id(row)) ? block.target(row) : block.id(row);
      if (!isListed.test(end)) {
        place.setEntity(block.id(row));
        listener.found(
            block.position(row), nobody(end) + ", so the edge is lost. Correct or remove it.");
      }
    }
  }

  private static String nullReference(long id) {
    return nobody(id) + ", so the reference is lost. Correct it, or write null.";
  }

  private static String nobody(long id) {
    return "no entity has the id " + Wording.id(id);
  }
}
