package dev.lanes.ecs.persist.match;

import dev.lanes.ecs.annotations.DType;
import dev.lanes.ecs.annotations.Layout;
import dev.lanes.ecs.lanes.FieldNode;
import dev.lanes.ecs.state.image.FieldGroup;
import dev.lanes.ecs.state.image.Names;
import dev.lanes.ecs.state.image.SavedField;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;

/**
 * A field as the schema in a file describes it.
 *
 * @param dtype null for a nested record
 * @param fields those of a nested record that has no codec
 */
public record FileField(
    String name,
    @Nullable DType dtype,
    List<Integer> shape,
    FieldNode.CodecUse codec,
    Layout layout,
    boolean serializable,
    List<String> constants,
    List<FileField> fields) {

  public boolean hasCodec() {
    return codec != FieldNode.CodecUse.NONE;
  }

  public boolean isLeaf() {
    return dtype != null || hasCodec();
  }

  /** Returns the dimensions around each of its values: none if a codec took the whole field. */
  public List<Integer> walkedShape() {
    return codec == FieldNode.CodecUse.WHOLE ? List.of() : shape;
  }

  public static @Nullable FileField named(List<FileField> fields, String name) {
    for (FileField field : fields) {
      if (field.name.equals(name)) {
        return field;
      }
    }
    return null;
  }

  /**
   * Returns today's leaf for each leaf of these fields, depth first; or null unless every field has
   * its own counterpart, and each pair passes the test.
   */
  public static @Nullable List<SavedField> pair(
      List<FileField> fields, FieldGroup today, BiPredicate<FileField, SavedField> test) {
    List<SavedField> leaves = new ArrayList<>();
    BitSet taken = new BitSet();
    for (FileField field : fields) {
      int position = today.names().position(field.name);
      if (position == Names.UNKNOWN || taken.get(position)) {
        return null;
      }
      taken.set(position);
      SavedField match = today.all().get(position);
      FieldGroup inner = match.fields();
      if (field.isLeaf() != (inner == null) || !test.test(field, match)) {
        return null;
      }
      List<SavedField> paired = inner == null ? List.of(match) : pair(field.fields, inner, test);
      if (paired == null) {
        return null;
      }
      leaves.addAll(paired);
    }
    return leaves;
  }

  boolean holdsUnsaved() {
    return !serializable || fields.stream().anyMatch(FileField::holdsUnsaved);
  }
}
