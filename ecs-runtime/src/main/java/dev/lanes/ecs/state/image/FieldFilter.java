package dev.lanes.ecs.state.image;

import dev.lanes.ecs.EcsException;
import dev.lanes.ecs.FieldInfo;
import dev.lanes.ecs.WorldSchema;
import java.util.BitSet;
import java.util.List;
import java.util.function.Predicate;

/** Chooses the fields that a capture takes. */
public interface FieldFilter {
  FieldFilter SERIALIZABLE = where(leaf -> leaf.node().serializable());

  /** All that a file can hold. */
  FieldFilter WRITABLE = where(SavedField::isWritable);

  /** Objects with no codec too, so not for a file. */
  FieldFilter EVERYTHING = where(leaf -> true);

  /** Returns the numbers of the chosen leaves. */
  BitSet leaves(SavedComponent component);

  /** Chooses the fields for which the key is "true", on them or the nearest that encloses them. */
  static FieldFilter withMeta(String key, WorldSchema schema) {
    if (schema.types().stream().noneMatch(component -> states(key, component.fields()))) {
      throw new EcsException(
          "No field in schema %s has @Meta(key = \"%s\"). Check the key's spelling."
              .formatted(schema.name(), key));
    }
    return component -> {
      BitSet chosen = new BitSet();
      choose(component, component.fields(), key, "", chosen);
      return chosen;
    };
  }

  private static boolean states(String key, List<FieldInfo> fields) {
    return fields.stream().anyMatch(f -> f.metadata().containsKey(key) || states(key, f.fields()));
  }

  private static void choose(
      SavedComponent component, FieldGroup group, String key, String outer, BitSet chosen) {
    for (SavedField field : group.all()) {
      String value = field.node().metadata().getOrDefault(key, outer);
      FieldGroup inner = field.fields();
      if (inner != null) {
        choose(component, inner, key, value, chosen);
      } else if (value.equalsIgnoreCase("true")) {
        if (!field.isWritable()) {
          throw new EcsException(
              "Cannot save %s.%s, whose \"%s\" is true: it is an object. Give it a codec."
                  .formatted(component.name(), field.node().path(), key));
        }
        chosen.set(field.leaves().start());
      }
    }
  }

  private static FieldFilter where(Predicate<SavedField> test) {
    return component -> {
      BitSet chosen = new BitSet();
      component.leaves().forEach(leaf -> chosen.set(leaf.leaves().start(), test.test(leaf)));
      return chosen;
    };
  }
}
