package dev.lanes.ecs.processor.foreign;

import com.palantir.javapoet.ClassName;
import dev.lanes.ecs.annotations.DType;
import dev.lanes.ecs.processor.model.FixedModel;
import dev.lanes.ecs.processor.model.Node;
import dev.lanes.ecs.processor.model.Words;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;

/** The enums of a schema, under names that are free in both TypeScript and Rust. */
final class Enums {
  /** The types that the generated files declare or use, and Rust's one capitalised keyword. */
  private static final Set<String> RESERVED =
      Set.of(
          ("Allocator ArrayBuffer BigInt Clone Component Copy DataView Debug Default Defaulted Dtype"
                  + " Entity Enumeration Eq Err Error Field Hash Iterable Iterator Math None Number"
                  + " Ok Option PartialEq Refusal Result Self Some StateError String Symbol"
                  + " Uint8Array")
              .split(" "));

  /**
   * One enum.
   *
   * @param constants as Java names them, which TypeScript keeps
   * @param variants the same as Rust names them
   */
  record Declared(String javaName, String name, List<String> constants, List<String> variants) {
    String variantOf(String constant) {
      return variants.get(constants.indexOf(constant));
    }
  }

  private final Map<ClassName, Declared> byType = new TreeMap<>();

  Enums(FixedModel model) {
    // Sorted, so that reordering a schema renames nothing.
    Map<ClassName, List<String>> found = new TreeMap<>();
    model.sections().stream()
        .flatMap(section -> section.component().columns().stream())
        .filter(column -> column.dtype() == DType.ENUM)
        .forEach(column -> found.put(typeOf(column), column.field().enumConstants()));
    List<String> simple = found.keySet().stream().map(type -> pascal(type.simpleName())).toList();
    List<String> names =
        distinct(found.keySet().stream().map(type -> preferredName(type, simple)).toList());
    found.forEach(
        (type, constants) -> {
          List<String> variants =
              constants.stream()
                  .map(Enums::pascal)
                  .map(variant -> variant.equals("Self") ? "SelfValue" : variant)
                  .toList();
          String name = names.get(byType.size());
          byType.put(type, new Declared(type.canonicalName(), name, constants, distinct(variants)));
        });
  }

  Collection<Declared> all() {
    return byType.values();
  }

  Declared of(Node column) {
    return Objects.requireNonNull(byType.get(typeOf(column)));
  }

  private static ClassName typeOf(Node column) {
    return (ClassName) column.field().elementType();
  }

  private static String preferredName(ClassName type, List<String> simpleNames) {
    String simple = pascal(type.simpleName());
    String name =
        Collections.frequency(simpleNames, simple) > 1 ? pascal(type.canonicalName()) : simple;
    return RESERVED.contains(name) ? name + "Enum" : name;
  }

  /** Numbers each repeat from 2, skipping any name that another entry wants. */
  private static List<String> distinct(List<String> wanted) {
    Set<String> taken = new HashSet<>(wanted);
    Set<String> seen = new HashSet<>();
    List<String> names = new ArrayList<>();
    for (String name : wanted) {
      if (seen.add(name)) {
        names.add(name);
      } else {
        int number = 2;
        while (!taken.add(name + number)) {
          number++;
        }
        names.add(name + number);
      }
    }
    return names;
  }

  private static String pascal(String name) {
    return Words.of(name).asIdentifier().pascal();
  }
}
