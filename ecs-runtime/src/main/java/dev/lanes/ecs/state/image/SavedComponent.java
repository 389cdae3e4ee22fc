package dev.lanes.ecs.state.image;

import dev.lanes.ecs.FieldInfo;
import dev.lanes.ecs.base.Kind;
import dev.lanes.ecs.lanes.Column;
import dev.lanes.ecs.lanes.FieldNode;
import dev.lanes.ecs.lanes.LaneKind;
import dev.lanes.ecs.lanes.LaneSet;
import dev.lanes.ecs.spi.ComponentBinding;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** A component as saves see it. It never changes, so threads may share it. */
public final class SavedComponent {
  private final ComponentBinding<?, ?> binding;
  private final Kind kind;
  private final LaneSet<?> defaults;
  private final List<SavedField> leaves = new ArrayList<>();
  private final FieldGroup fields;

  /** For each leaf, how many codec values come before its own in a row. */
  private final int[] firstCoded;

  private int columnCount;
  private int valueCount;

  SavedComponent(ComponentBinding<?, ?> binding) {
    this.binding = binding;
    kind = Kind.of(binding);
    defaults = LaneSet.defaults(binding);
    fields = group("", binding.fields(), new int[0]);
    firstCoded = new int[leaves.size() + 1];
    for (int i = 0; i < leaves.size(); i++) {
      SavedField leaf = leaves.get(i);
      firstCoded[i + 1] = firstCoded[i] + (leaf.hasCodec() ? leaf.values().length() : 0);
    }
  }

  public ComponentBinding<?, ?> binding() {
    return binding;
  }

  public Kind kind() {
    return kind;
  }

  public String name() {
    return binding.name();
  }

  public FieldGroup fields() {
    return fields;
  }

  /** Returns the leaves, depth first. */
  public List<SavedField> leaves() {
    return leaves;
  }

  /** Returns the column of a leaf that has no codec. */
  public Column column(SavedField leaf) {
    return defaults.columns().get(leaf.columns().start());
  }

  /**
   * Returns whether a blueprint can copy it: it has no codec, and only a component has references.
   */
  boolean isPlain() {
    return codedPerRow() == 0
        && (kind == Kind.COMPONENT
            || (kind == Kind.RELATION && Column.entityPositions(defaults.columns()).length == 0));
  }

  /** Returns the memory that one row takes. */
  long rowBytes() {
    return defaults.rowBytes() + (long) codedPerRow() * LaneKind.OBJECT.bytes();
  }

  int maxRows() {
    return Math.min(defaults.maxRows(), (Integer.MAX_VALUE - 8) / Math.max(1, codedPerRow()));
  }

  /** Returns one row of defaults. Don't write. */
  public LaneSet<?> defaults() {
    return defaults;
  }

  int valuesPerRow() {
    return valueCount;
  }

  int codedPerRow() {
    return firstCoded[leaves.size()];
  }

  int firstCoded(SavedField leaf) {
    return firstCoded[leaf.leaves().start()];
  }

  private FieldGroup group(String path, List<FieldInfo> infos, int[] outer) {
    List<SavedField> all = new ArrayList<>();
    infos.forEach(info -> all.add(field((FieldNode) info, outer)));
    return new FieldGroup(path, List.copyOf(all));
  }

  private SavedField field(FieldNode node, int[] outer) {
    boolean isWhole = node.codec() == FieldNode.CodecUse.WHOLE;
    int[] shape = isWhole ? new int[0] : node.shape().stream().mapToInt(n -> n).toArray();
    int[] full = IntStream.concat(Arrays.stream(outer), Arrays.stream(shape)).toArray();
    int firstLeaf = leaves.size();
    int firstColumn = columnCount;
    int firstValue = valueCount;
    boolean isLeaf = node.dtype() != null || node.codec() != FieldNode.CodecUse.NONE;
    FieldGroup inner = isLeaf ? null : group(node.path(), node.fields(), full);
    if (isLeaf) {
      columnCount += Column.of(List.of(node)).size();
      valueCount += Arrays.stream(full).reduce(1, Math::multiplyExact);
    }
    SavedField field =
        new SavedField(
            node,
            shape,
            full,
            inner,
            new SavedField.Range(firstLeaf, isLeaf ? firstLeaf + 1 : leaves.size()),
            new SavedField.Range(firstColumn, columnCount),
            new SavedField.Range(firstValue, valueCount));
    if (isLeaf) {
      leaves.add(field);
    }
    return field;
  }
}
