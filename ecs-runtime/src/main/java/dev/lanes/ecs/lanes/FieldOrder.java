package dev.lanes.ecs.lanes;

import dev.lanes.ecs.ComponentType;
import dev.lanes.ecs.FieldInfo;
import dev.lanes.ecs.base.Stale;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Finds a nested record that has gained fields, or had them reordered, since its component was
 * compiled. Generated code makes a record by position, so it would mix up their values. Any other
 * change fails to link.
 */
public final class FieldOrder {
  private FieldOrder() {}

  /** Refuses a component with such a record. Names that an obfuscator has changed pass. */
  public static void check(ComponentType<?> component) {
    if (component.fields().stream().anyMatch(field -> field.dtype() == null)) {
      Class<?> record = component.recordClass();
      check(record.getName().replace('.', '/'), component.fields(), record, new HashSet<>());
    }
  }

  private static void check(
      String record, List<FieldInfo> compiled, Class<?> seenFrom, Set<String> seen) {
    List<ClassFields.Field> declared =
        seen.add(record) ? ClassFields.of(record, seenFrom) : List.of();
    List<String> now = declared.stream().map(ClassFields.Field::name).toList();
    List<String> then = compiled.stream().map(FieldInfo::name).toList();
    if (!now.containsAll(then)) {
      return;
    }
    if (!now.equals(then)) {
      throw Stale.refusal(
          "The fields of %s are now %s in place of %s"
              .formatted(record.replace('/', '.'), now, then));
    }
    for (int i = 0; i < compiled.size(); i++) {
      String type = declared.get(i).descriptor();
      if (compiled.get(i).dtype() == null && type.endsWith(";")) {
        String nested = type.substring(type.indexOf('L') + 1, type.length() - 1);
        check(nested, compiled.get(i).fields(), seenFrom, seen);
      }
    }
  }
}
