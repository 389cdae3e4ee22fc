package dev.lanes.ecs.state.image;

import dev.lanes.ecs.annotations.DType;
import dev.lanes.ecs.lanes.FieldNode;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * A field as a save walks it: through its dimensions, then into its fields or to its values. A
 * <i>leaf</i> is one that has values: it has a codec, or is not a nested record.
 *
 * @param shape the dimensions that the runtime walks, which are none if a codec takes the field
 * @param fullShape those of the enclosing fields, then {@code shape}
 * @param fields the fields of a nested record that no codec saves; otherwise null
 * @param leaves the numbers of the leaves that it is or holds
 * @param columns the numbers of its columns
 * @param values the numbers of its values among those of one row
 */
@SuppressWarnings("ArrayRecordComponent") // never written, and never compared
public record SavedField(
    FieldNode node,
    int[] shape,
    int[] fullShape,
    @Nullable FieldGroup fields,
    Range leaves,
    Range columns,
    Range values) {

  /** From {@code start} up to but not including {@code end}. */
  public record Range(int start, int end) {
    public int length() {
      return end - start;
    }
  }

  public boolean hasCodec() {
    return node.codec() != FieldNode.CodecUse.NONE;
  }

  /** Returns whether it, or any part of a nested record, is among the leaves with these numbers. */
  public boolean isAmong(BitSet chosen) {
    int leaf = chosen.nextSetBit(leaves.start);
    return leaf >= 0 && leaf < leaves.end;
  }

  /** Returns whether a load takes a file's value for it, rather than passing over that. */
  public boolean isRead(boolean readsUnsaved) {
    return node.serializable() || (readsUnsaved && isWritable());
  }

  /** Returns whether a file can hold it, which one cannot of an object that has no codec. */
  boolean isWritable() {
    return hasCodec() || node.dtype() != DType.OBJECT;
  }
}
