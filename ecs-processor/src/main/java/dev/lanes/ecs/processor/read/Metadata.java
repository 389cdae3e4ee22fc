package dev.lanes.ecs.processor.read;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;

/** Reads a field's {@code @Meta} entries, and checks them against {@code requireMetadata}. */
final class Metadata {
  /** The keys that {@code @Field} states. */
  private static final Set<String> FIELD_KEYS =
      Set.of("shape", "dtype", "serializable", "defaultValue", "formerly", "layout", "codec");

  private Metadata() {}

  static Map<String, String> read(DeclaredField field, Problems problems) {
    Map<String, String> entries = new LinkedHashMap<>();
    for (Annotation meta : field.metadata()) {
      if (!Unresolved.check(meta, field.site(), problems)) {
        continue;
      }
      String key = meta.string("key");
      String stated = field.label() + " has @Meta(key = \"" + key + "\")";
      if (key.equals("serializable")) {
        problems.add(
            field.site(),
            Fault.METADATA,
            stated + ", which would not decide what is saved. Use @Field(serializable = ...).");
      } else if (entries.put(key, meta.string("value")) != null) {
        problems.add(field.site(), Fault.METADATA, stated + " twice. Remove one.");
      }
    }
    return entries;
  }

  static void require(DeclaredField field, String key, String schema, Problems problems) {
    if (field.annotation().states(key)
        || field.metadata().stream().anyMatch(meta -> meta.string("key").equals(key))) {
      return;
    }
    problems.add(
        field.site(),
        Fault.METADATA,
        field.label()
            + " does not state \""
            + key
            + "\", which schema "
            + schema
            + " requires. Add "
            + (FIELD_KEYS.contains(key)
                ? "@Field(" + key + " = ...)."
                : "@Meta(key = \"" + key + "\", value = \"...\")."));
  }
}
