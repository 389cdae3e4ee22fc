package dev.lanes.ecs.persist.image;

import dev.lanes.ecs.persist.Ids;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Entities apart from any world, in the order of their file. */
public final class Image {
  /** Rows of one block that follow each other in the file. */
  public record Run(Block block, int start, int end) {
    public int length() {
      return end - start;
    }
  }

  private final List<Block> blocks = new ArrayList<>();
  private final List<Run> runs = new ArrayList<>();
  private @Nullable Block openBlock;
  private int openStart;
  private int size;
  private @Nullable Allocator allocator;
  private boolean isSelection;
  private boolean isMigrated;
  private int provisionalIds;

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

  /** Returns a part for each component that it has, in the order of their names. */
  public Collection<Part> components() {
    Map<String, Part> byName = new TreeMap<>();
    blocks.forEach(block -> block.parts().forEach(p -> byName.put(p.component().name(), p)));
    return byName.values();
  }

  public @Nullable Allocator allocator() {
    return allocator;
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
