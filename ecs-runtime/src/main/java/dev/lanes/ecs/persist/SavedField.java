package dev.lanes.ecs.persist;

import dev.lanes.ecs.FieldInfo;
import dev.lanes.ecs.storage.FieldNode;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A field as a save walks it: through its dimensions, then into its fields or to one value. */
final class SavedField {
  final FieldNode node;

  /** The dimensions that the runtime walks, which are none if a codec takes the whole field. */
  final int[] shape;

  final boolean hasCodec;

  /** The fields of a nested record that no codec saves; otherwise null. */
  final @Nullable Group fields;

  private SavedField(FieldInfo info) {
    node = (FieldNode) info;
    hasCodec = node.codec() != FieldNode.CodecUse.NONE;
    shape =
        node.codec() == FieldNode.CodecUse.WHOLE
            ? new int[0]
            : node.shape().stream().mapToInt(Integer::intValue).toArray();
    fields = node.dtype() == null && !hasCodec ? new Group(node.path(), node.fields()) : null;
  }

  /** The fields of a component or of a nested record, unsaved ones included. */
  static final class Group {
    final String path;
    final SavedField[] all;
    final Names names;

    /** The fields met so far in the object being read. No record contains itself. */
    final BitSet seen = new BitSet();

    Group(String path, List<FieldInfo> fields) {
      this.path = path;
      all = fields.stream().map(SavedField::new).toArray(SavedField[]::new);
      names = new Names("field", fields, FieldInfo::name, FieldInfo::formerly);
    }

    /** Returns the most dimensions that enclose any one value. */
    int rank() {
      int rank = 0;
      for (SavedField field : all) {
        int inner = field.fields == null ? 0 : field.fields.rank();
        rank = Math.max(rank, field.shape.length + inner);
      }
      return rank;
    }
  }
}
