package dev.lanes.ecs.state.image;

import dev.lanes.ecs.base.Kind;
import dev.lanes.ecs.state.Ids;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Entities apart from any world, in the order of their file; and an image each of singletons and
 * edges.
 */
public final class Image {
  /** Rows of one block that follow each other in the file. */
  public record Run(Block block, int start, int end) {
    public int length() {
      return end - start;
    }
  }

  private final List<Block> blocks = new ArrayList<>();
  private final List<Run> runs = new ArrayList<>();
  private final Map<Kind, Image> others;
  private final Readings readings = new Readings();
  private @Nullable Block openBlock;
  private int openStart;
  private int size;
  private @Nullable Allocator allocator;
  private @Nullable Visits visits;
  private boolean isSelection;
  private boolean isMigrated;
  private int provisionalIds;

  public Image() {
    this(
        Map.of(
            Kind.SINGLETON,
            new Image(Map.of()),
            Kind.RELATION,
            new Image(Map.of()),
            Kind.EVENT,
            new Image(Map.of())));
  }

  private Image(Map<Kind, Image> others) {
    this.others = others;
  }

  /** Returns the image that holds the rows of a kind, which for components is this one. */
  public Image of(Kind kind) {
    return others.getOrDefault(kind, this);
  }

  /** Returns its edges by relation, less any whose relation has been dropped. */
  List<Block> relations() {
    return of(Kind.RELATION).blocks.stream().filter(block -> !block.sections().isEmpty()).toList();
  }

  /** Returns the blocks whose rows are not entities, less any that hold nothing. */
  List<Block> others() {
    return Arrays.stream(Kind.values())
        .filter(others::containsKey)
        .flatMap(kind -> of(kind).blocks.stream())
        .filter(block -> !block.sections().isEmpty())
        .toList();
  }

  /** Returns the blocks of every kind. */
  List<Block> allBlocks() {
    return Arrays.stream(Kind.values()).flatMap(kind -> of(kind).blocks.stream()).toList();
  }

  /** Appends rows for which the block has room, and returns the first. */
  @SuppressWarnings("ReferenceEquality")
  public int append(Block block, int rows) {
    if (block.size() == 0) {
      blocks.add(block);
    }
    if (block != openBlock) {
      closeRun();
      openBlock = block;
      openStart = block.size();
    }
    size += rows;
    return block.append(rows);
  }

  /** Ends the appending. With no allocator, it is a selection or was written by hand. */
  public Image finish(@Nullable Allocator allocator, boolean isSelection) {
    others.values().forEach(Image::closeRun);
    closeRun();
    this.allocator = allocator;
    this.isSelection = isSelection;
    return this;
  }

  public int size() {
    return size;
  }

  public List<Block> blocks() {
    return blocks;
  }

  public List<Run> runs() {
    return runs;
  }

  /**
   * Returns a section for each component, singleton and relation that it has, in the order of their
   * names.
   */
  public Collection<Section> components() {
    Map<String, Section> byName = new TreeMap<>();
    allBlocks()
        .forEach(block -> block.sections().forEach(p -> byName.put(p.component().name(), p)));
    return byName.values();
  }

  public @Nullable Allocator allocator() {
    return allocator;
  }

  /** Returns what systems had visited, if that was saved. */
  public @Nullable Visits visits() {
    return visits;
  }

  /** Forgets its events, which are no part of a thing that is spawned many times. */
  public Image withoutEvents() {
    of(Kind.EVENT).blocks.clear();
    of(Kind.EVENT).runs.clear();
    of(Kind.EVENT).size = 0;
    return this;
  }

  public Readings readings() {
    return readings;
  }

  public void setVisits(Visits visits) {
    this.visits = visits;
  }

  /** Returns whether it holds chosen entities rather than a world. */
  public boolean isSelection() {
    return isSelection;
  }

  /** Returns an id for an entity that has none. */
  public long newProvisionalId() {
    return Ids.provisional(provisionalIds++);
  }

  public void markMigrated() {
    isMigrated = true;
  }

  /** Returns whether nothing but a slip can explain an id that it lacks. */
  boolean isHandWritten() {
    return allocator == null && !isSelection && !isMigrated;
  }

  int provisionalIds() {
    return provisionalIds;
  }

  /** Returns whether a reference may name this id. Only a migration knows a provisional one. */
  boolean canName(long id) {
    return isMigrated || !Ids.isProvisional(id);
  }

  private void closeRun() {
    if (openBlock != null) {
      runs.add(new Run(openBlock, openStart, openBlock.size()));
      openBlock = null;
    }
  }
}
