package dev.lanes.ecs.state.image;

import dev.lanes.ecs.base.Handles;
import dev.lanes.ecs.lanes.LaneSet;
import dev.lanes.ecs.save.SaveException;
import dev.lanes.ecs.state.Place;
import java.util.Arrays;
import java.util.List;

/**
 * Rows that have the same components. The one row of singletons has no id. The rows of a relation
 * are its edges: each has its source's id, a target, and its payload as the one component.
 */
public final class Block {
  private final List<Section> sections;
  private final long rowBytes;
  private int[] indexes;
  private int[] generations;

  /** Where each row's id is in a JSON file. It is empty until a row has a position. */
  private long[] positions = {};

  /** Empty unless the rows are edges. */
  private long[] targets = {};

  private int size;

  /** Takes sections, in the order of their names, that have room for this many rows. */
  public Block(List<Section> sections, int capacity) {
    this.sections = sections;
    rowBytes =
        Long.BYTES + sections.stream().mapToLong(section -> section.component().rowBytes()).sum();
    indexes = new int[capacity];
    generations = new int[capacity];
  }

  public List<Section> sections() {
    return sections;
  }

  public int size() {
    return size;
  }

  public int[] indexes() {
    return indexes;
  }

  public int[] generations() {
    return generations;
  }

  public long id(int row) {
    return Handles.bits(indexes[row], generations[row]);
  }

  public void setId(int row, long id) {
    indexes[row] = Handles.index(id);
    generations[row] = Handles.generation(id);
  }

  /** Returns 0 unless the row is an edge. */
  public long target(int row) {
    return targets.length == 0 ? 0 : targets[row];
  }

  /** Returns the target of each edge, with room for as many as the block has. */
  public long[] targets() {
    if (targets.length < indexes.length) {
      targets = Arrays.copyOf(targets, indexes.length);
    }
    return targets;
  }

  public void setPosition(int row, long position) {
    if (position != Place.NO_POSITION) {
      if (row >= positions.length) {
        positions = Arrays.copyOf(positions, indexes.length);
      }
      positions[row] = position;
    }
  }

  /** Returns an error about a row's id. */
  public SaveException error(int row, Place place, String problem) {
    place.setEntity(id(row));
    return place.error(position(row), problem);
  }

  long position(int row) {
    return row < positions.length ? positions[row] : Place.NO_POSITION;
  }

  /** Returns the memory that one row takes, with its id. */
  public long rowBytes() {
    return rowBytes;
  }

  public int maxRows() {
    return sections.stream()
        .mapToInt(section -> section.component().maxRows())
        .reduce(Handles.MAX_SLOTS, Math::min);
  }

  public int capacity() {
    return indexes.length;
  }

  public void resize(int capacity) {
    LaneSet.resize(
        sections.stream().map(Section::lanes).toArray(LaneSet<?>[]::new), capacity, size);
    sections.forEach(section -> section.resizeCoded(capacity));
    indexes = Arrays.copyOf(indexes, capacity);
    generations = Arrays.copyOf(generations, capacity);
  }

  /** Adds rows for which there is room, and returns the first. */
  int append(int rows) {
    size += rows;
    return size - rows;
  }
}
