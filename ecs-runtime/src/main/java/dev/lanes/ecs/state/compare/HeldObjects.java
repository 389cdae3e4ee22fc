package dev.lanes.ecs.state.compare;

import dev.lanes.ecs.Difference;
import dev.lanes.ecs.Entity;
import dev.lanes.ecs.annotations.DType;
import dev.lanes.ecs.lanes.Column;
import dev.lanes.ecs.lanes.FieldNode;
import dev.lanes.ecs.lanes.LaneSet;
import dev.lanes.ecs.state.Wording;
import dev.lanes.ecs.storage.Core;
import dev.lanes.ecs.storage.Part;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The objects with no codec that a world's fields hold. Nothing can look inside one, so it counts
 * as changed when its hash code or its text is.
 */
public final class HeldObjects implements Part.Visitor {
  private record Held(
      Object object, int hash, String text, long owner, Part<?, ?> part, String path) {}

  private final List<Held> held = new ArrayList<>();

  public HeldObjects(Core core) {
    core.forEachOwner(owner -> core.visit(owner, this));
  }

  @Override
  public void row(Part<?, ?> part, long owner, long target, LaneSet<?> lanes, int row) {
    for (int c = 0; c < lanes.columns().size(); c++) {
      Column column = lanes.columns().get(c);
      boolean isOpaque =
          column.dtype() == DType.OBJECT && column.field().codec() == FieldNode.CodecUse.NONE;
      for (int element = 0; isOpaque && element < column.width(); element++) {
        Object object = lanes.reference(c, element, row);
        if (object != null) {
          held.add(
              new Held(object, hash(object), text(object), owner, part, column.field().path()));
        }
      }
    }
  }

  /** Returns the first that is not as it was, with its old text and its new. */
  public @Nullable Difference firstChange() {
    for (Held each : held) {
      String text = text(each.object);
      if (hash(each.object) != each.hash || !text.equals(each.text)) {
        return new Difference(
            Entity.of(each.owner),
            each.part.binding().recordClass(),
            each.path,
            Wording.clip(each.text),
            Wording.clip(text));
      }
    }
    return null;
  }

  private static int hash(Object object) {
    return Arrays.deepHashCode(new Object[] {object});
  }

  private static String text(Object object) {
    String listed = Arrays.deepToString(new Object[] {object});
    return listed.substring(1, listed.length() - 1);
  }
}
