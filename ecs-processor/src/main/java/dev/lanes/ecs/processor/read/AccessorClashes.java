package dev.lanes.ecs.processor.read;

import dev.lanes.ecs.processor.model.Accessor;
import dev.lanes.ecs.processor.model.Node;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds fields whose accessors would be the same method as another's. */
final class AccessorClashes {
  /** Object's methods, which a nested path such as {@code hash.code} can spell. */
  private static final Set<String> OBJECT_METHODS =
      Set.of(
          "clone", "finalize", "getClass", "hashCode", "notify", "notifyAll", "toString", "wait");

  private final Map<String, Node> owners = new HashMap<>();

  private AccessorClashes() {}

  static void check(List<Node> roots, List<DeclaredField> fields, Problems problems) {
    AccessorClashes clashes = new AccessorClashes();
    Map<String, Site> sites = new HashMap<>();
    fields.forEach(field -> sites.put(field.name(), field.site()));
    for (Node root : roots) {
      for (Node node : root.withDescendants().toList()) {
        String clash = clashes.claim(node);
        Site site = sites.get(root.field().name());
        if (clash != null && site != null) {
          problems.add(site, Fault.NAME_CLASH, "Field " + node.path() + " " + clash);
        }
      }
    }
  }

  static boolean areAny(List<Node> roots) {
    AccessorClashes clashes = new AccessorClashes();
    return roots.stream()
        .flatMap(Node::withDescendants)
        .anyMatch(node -> clashes.claim(node) != null);
  }

  /** Returns the node's first clash, or null. */
  private @Nullable String claim(Node node) {
    for (Accessor accessor : Accessor.of(node)) {
      if (accessor.takesName("has") || OBJECT_METHODS.contains(accessor.getter())) {
        return "would generate "
            + accessor.getter()
            + "(), which already has another meaning. Rename the field.";
      }
      for (Map.Entry<String, String> claim : claims(accessor)) {
        Node other = owners.putIfAbsent(claim.getKey(), node);
        if (other != null && !other.path().equals(node.path())) {
          return "and field "
              + other.path()
              + " would both generate "
              + claim.getValue()
              + "(). Rename one of them.";
        }
      }
    }
    return null;
  }

  /**
   * Returns what an accessor must have to itself, each with its method's name. Getters don't share
   * a name, nor do setters; a getter and a setter clash if they take as many parameters, since a
   * value could then pass for an index.
   */
  private static List<Map.Entry<String, String>> claims(Accessor accessor) {
    String getter = accessor.getter();
    String setter = accessor.setter();
    return List.of(
        Map.entry("get " + getter, getter),
        Map.entry("set " + setter, setter),
        Map.entry(getter + "/" + accessor.indexCount(), getter),
        Map.entry(setter + "/" + (accessor.indexCount() + 1), setter));
  }
}
