package dev.lanes.ecs.state.compare;

import dev.lanes.ecs.Difference;
import dev.lanes.ecs.Entity;
import dev.lanes.ecs.annotations.DType;
import dev.lanes.ecs.base.Handles;
import dev.lanes.ecs.base.LongList;
import dev.lanes.ecs.lanes.LaneSet;
import dev.lanes.ecs.state.image.SavedField;
import dev.lanes.ecs.storage.Part;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The saved values of all the rows of one part, at one moment. */
final class PartTrace implements Part.Visitor, SavedValues.Visitor {
  /** A row's words are its owner, its target, and then one for each value. */
  private static final int HEAD = 2;

  private final Part<?, ?> part;
  private final SavedValues values;
  private final List<SavedField> leaves;
  private final int stride;

  /** For a string or a codec's value, its position among the texts. */
  private final LongList words = new LongList();

  private final List<@Nullable Object> texts = new ArrayList<>();
  private long hash;

  PartTrace(Part<?, ?> part, SavedValues values) {
    this.part = part;
    this.values = values;
    leaves = values.saved(part).toList();
    stride = HEAD + leaves.stream().mapToInt(leaf -> leaf.values().length()).sum();
  }

  long hash() {
    return hash;
  }

  @Override
  public void row(Part<?, ?> of, long owner, long target, LaneSet<?> lanes, int row) {
    add(owner);
    add(target);
    values.visit(part, lanes, row, this);
  }

  @Override
  public void bits(SavedField leaf, int element, long bits) {
    add(bits);
  }

  @Override
  public void text(SavedField leaf, int element, @Nullable Object value) {
    add(texts.size());
    texts.add(value);
    hash = Checksum.mixText(hash, value);
  }

  /** Returns the first difference from another trace of the part, or null. */
  @Nullable Difference firstDifference(PartTrace other) {
    int end = hash == other.hash ? 0 : Math.max(words.size(), other.words.size());
    for (int start = 0; start < end; start += stride) {
      if (!isSameRow(start, other, start)) {
        return inRows(start, other);
      }
      for (int at = HEAD; at < stride; at++) {
        Value ours = value(start, at);
        Value theirs = other.value(start, at);
        if (!ours.isSame(theirs)) {
          return difference(start, ours.path(), ours.describe(), theirs.describe());
        }
      }
    }
    return null;
  }

  /** Returns whether a later trace has another value for an owner's field. */
  boolean differsAt(Difference place, PartTrace later) {
    return !described(place).equals(later.described(place));
  }

  private List<String> described(Difference place) {
    List<String> described = new ArrayList<>();
    for (int start = 0; start < words.size(); start += stride) {
      for (int at = HEAD; words.get(start) == Entity.bitsOf(place.entity()) && at < stride; at++) {
        if (value(start, at).path().equals(place.field())) {
          described.add(value(start, at).describe());
        }
      }
    }
    return described;
  }

  private boolean isSameRow(int start, PartTrace other, int otherStart) {
    return start < words.size()
        && otherStart < other.words.size()
        && words.get(start) == other.words.get(otherStart)
        && words.get(start + 1) == other.words.get(otherStart + 1);
  }

  /** Names the row that one has and the other lacks, which is that of the earlier owner. */
  private Difference inRows(int start, PartTrace other) {
    int order = Long.compare(rank(start), other.rank(start));
    return (order <= 0 ? this : other)
        .difference(
            start,
            null,
            order <= 0 ? presence(start) : "absent",
            order >= 0 ? other.presence(start) : "absent");
  }

  private long rank(int start) {
    if (start >= words.size()) {
      return Long.MAX_VALUE;
    }
    return words.get(start) == Part.NOBODY ? Integer.MAX_VALUE : Handles.index(words.get(start));
  }

  private String presence(int start) {
    long target = words.get(start + 1);
    return target == Part.NOBODY ? "present" : "to " + Entity.of(target);
  }

  private Difference difference(int start, @Nullable String field, String here, String there) {
    return new Difference(
        Entity.of(words.get(start)), part.binding().recordClass(), field, here, there);
  }

  private Value value(int start, int at) {
    int element = at - HEAD;
    int leaf = 0;
    while (element >= leaves.get(leaf).values().length()) {
      element -= leaves.get(leaf++).values().length();
    }
    SavedField field = leaves.get(leaf);
    long word = words.get(start + at);
    return field.hasCodec() || field.node().dtype() == DType.STRING
        ? Value.ofText(field, element, texts.get((int) word))
        : new Value(field, element, word, null);
  }

  private void add(long word) {
    words.add(word);
    hash = Checksum.mix(hash, word);
  }
}
