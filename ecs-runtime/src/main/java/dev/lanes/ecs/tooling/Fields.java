package dev.lanes.ecs.tooling;

import dev.lanes.ecs.FieldInfo;
import dev.lanes.ecs.lanes.FieldNode;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What decides a field's form in a save, beyond what {@link FieldInfo} tells. */
@SuppressWarnings("exports") // JSpecify: see module-info
public final class Fields {
  /**
   * What a list, a set or a map holds.
   *
   * @param fields an element's value, after its key in a map
   * @param isSorted true in a set or a map, whose keys are unique
   */
  public record Element(List<FieldInfo> fields, boolean isSorted) {}

  private Fields() {}

  /** Returns null for a field that is no collection. */
  public static @Nullable Element elementOf(FieldInfo field) {
    FieldNode.Entry entry = ((FieldNode) field).entry();
    return entry == null ? null : new Element(entry.fields(), entry.isSorted());
  }

  /** Returns whether it has a codec, or is a collection. */
  public static boolean isCoded(FieldInfo field) {
    return ((FieldNode) field).codec() != FieldNode.CodecUse.NONE;
  }

  /** Returns the dimensions that a save has as arrays around its values. */
  public static List<Integer> savedShape(FieldInfo field) {
    return ((FieldNode) field).codec() == FieldNode.CodecUse.WHOLE ? List.of() : field.shape();
  }
}
