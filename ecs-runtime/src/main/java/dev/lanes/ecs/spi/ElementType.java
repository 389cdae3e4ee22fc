package dev.lanes.ecs.spi;

import dev.lanes.ecs.lanes.ElementOrder;
import dev.lanes.ecs.lanes.Elements;
import dev.lanes.ecs.lanes.LaneSet;
import dev.lanes.ecs.save.CodecContext;
import dev.lanes.ecs.save.SaveException;
import dev.lanes.ecs.save.ValueReader;
import dev.lanes.ecs.save.ValueWriter;
import dev.lanes.ecs.state.value.ElementIo;
import java.io.IOException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Reads and edits the cells of one list, set or map field. An element is written to this thread's
 * draft first, so one that is refused changes nothing. For generated code.
 *
 * @param <P> the pool of an element, whose field is {@code value}, after {@code key} in a map
 */
@SuppressWarnings("exports") // JSpecify: see module-info
public final class ElementType<P> {
  /** A thread keeps room for no more than this many between calls. */
  private static final int KEPT_ELEMENTS = 1 << 10;

  private final class Scratch {
    final LaneSet<P> draft = defaults.blank(1);
    Elements whole = new Elements(defaults, order);
  }

  private final ComponentBinding<?, P> element;
  private final LaneSet<P> defaults;
  private final @Nullable ElementOrder order;
  private final ThreadLocal<Scratch> scratch = ThreadLocal.withInitial(Scratch::new);

  /**
   * @param isSorted true for a set or a map
   */
  public ElementType(ComponentBinding<?, P> element, boolean isSorted) {
    this.element = element;
    defaults = LaneSet.defaults(element);
    order = isSorted ? new ElementOrder(element.fields().get(0)) : null;
  }

  /** Returns how many elements a row has. */
  public int size(@Nullable Object[] lane, int row) {
    return lane[row] == null ? 0 : cell(lane, row).size();
  }

  /** Returns the pool of a row that has some. */
  @SuppressWarnings("unchecked") // its lanes are like the defaults
  public P pool(@Nullable Object[] lane, int row) {
    return (P) cell(lane, row).lanes().pool();
  }

  /** Returns the pool whose row 0 is the draft. */
  public P draft() {
    return scratch.get().draft.pool();
  }

  /** Inserts the draft into a list. */
  public void insert(@Nullable Object[] lane, int row, int at) {
    own(lane, row).insert(at, scratch.get().draft, 0);
  }

  /** Returns the position of the draft's key in a set or a map, or -1. */
  public int indexOf(@Nullable Object[] lane, int row) {
    return lane[row] == null ? -1 : Math.max(-1, cell(lane, row).search(scratch.get().draft, 0));
  }

  /** Puts the draft in a set or a map, and returns whether its key is new. */
  public boolean put(@Nullable Object[] lane, int row) {
    Elements cell = own(lane, row);
    LaneSet<P> draft = scratch.get().draft;
    int at = cell.search(draft, 0);
    if (at < 0) {
      cell.insert(~at, draft, 0);
    } else {
      cell.lanes().copyRow(draft, 0, at);
    }
    return at < 0;
  }

  /** Removes an element, unless its position is -1, and returns whether it did. */
  public boolean remove(@Nullable Object[] lane, int row, int at) {
    if (at >= 0) {
      cell(lane, row).remove(at);
    }
    return at >= 0;
  }

  /** Removes every element. */
  public void clear(@Nullable Object[] lane, int row) {
    if (lane[row] != null) {
      cell(lane, row).truncate(0);
    }
  }

  /** Starts on a whole new value. */
  public void begin() {
    scratch.get().whole.truncate(0);
  }

  /** Adds the draft to that value. */
  public void append() {
    Scratch own = scratch.get();
    own.whole.insert(own.whole.size(), own.draft, 0);
  }

  /** Gives a row that value. */
  public void replace(@Nullable Object[] lane, int row) {
    Scratch own = scratch.get();
    if (order != null) {
      own.whole.sort();
    }
    if (own.whole.size() > 0 || lane[row] != null) {
      own(lane, row).copyFrom(own.whole);
    }
    if (own.whole.lanes().capacity() > KEPT_ELEMENTS) {
      own.whole = new Elements(defaults, order);
    }
  }

  /** Saves a row's elements. */
  public void write(
      @Nullable Object[] lane,
      int row,
      Serializer<P> serializer,
      ValueWriter out,
      CodecContext context)
      throws IOException {
    ElementIo<P> io = new ElementIo<>(element, serializer, context);
    out.beginArray();
    for (int at = 0; at < size(lane, row); at++) {
      io.write(pool(lane, row), at, out);
    }
    out.endArray();
  }

  /** Loads a row's elements. Memory is taken as each is read, whatever length the file declares. */
  public void read(
      @Nullable Object[] lane,
      int row,
      Serializer<P> serializer,
      ValueReader in,
      CodecContext context)
      throws IOException {
    ElementIo<P> io = new ElementIo<>(element, serializer, context);
    begin();
    int count = 0;
    for (in.beginArray(); in.hasNext(); count++) {
      scratch.get().draft.copyRow(defaults, 0, 0);
      io.read(draft(), count, in);
      append();
    }
    in.endArray();
    replace(lane, row);
    if (size(lane, row) < count && element.fields().size() > 1 && !io.hasEntityKey()) {
      throw new SaveException("two of its entries have the same key. Remove one.");
    }
  }

  private static Elements cell(@Nullable Object[] lane, int row) {
    return (Elements) Objects.requireNonNull(lane[row]);
  }

  private Elements own(@Nullable Object[] lane, int row) {
    if (lane[row] == null) {
      lane[row] = new Elements(defaults, order);
    }
    return cell(lane, row);
  }
}
