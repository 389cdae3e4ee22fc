package dev.lanes.ecs.processor.read;

import com.palantir.javapoet.ClassName;
import dev.lanes.ecs.annotations.DType;
import dev.lanes.ecs.processor.model.ComponentModel;
import dev.lanes.ecs.processor.model.GeneratedNames;
import dev.lanes.ecs.processor.model.Identifiers;
import dev.lanes.ecs.processor.model.Node;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Finds users' types that a pool could not name, since one of its own members has that name. */
final class HiddenTypes {
  private HiddenTypes() {}

  static void check(ComponentModel component, Site site, Problems problems) {
    List<String> hidden = new ArrayList<>(hiddenByFields(component));
    hidden.addAll(hiddenByClasses(component));
    for (String name : hidden) {
      problems.add(
          site,
          Fault.NAME_CLASH,
          component.names().pool().simpleName()
              + " has its own "
              + name
              + ", which would hide your type or package of that name. Rename yours.");
    }
  }

  /** In {@code Kind.values()}, a field named {@code Kind} would win over the enum. */
  private static List<String> hiddenByFields(ComponentModel component) {
    Set<String> fields = new HashSet<>(Set.of("BINDING", Node.LANE_SET, Node.WRITTEN_ROWS));
    List<String> names = new ArrayList<>();
    for (Node column : component.columns()) {
      fields.add(column.laneField());
      if (column.dtype() == DType.ENUM && column.field().elementType() instanceof ClassName type) {
        fields.add(column.constantsField());
        names.addAll(Identifiers.firstNames(type));
      }
    }
    names.retainAll(fields);
    return names;
  }

  /** A type in the default package has no longer name that would get past a nested class. */
  private static List<String> hiddenByClasses(ComponentModel component) {
    GeneratedNames generated = component.names();
    StringBuilder types = new StringBuilder(component.type().toString());
    component.nodes().forEach(node -> types.append(' ').append(node.field().type()));
    List<String> names = new ArrayList<>();
    for (String qualified : types.toString().split("[<>,\\[\\] ]+", -1)) {
      names.add(qualified.split("\\.", 2)[0]);
    }
    names.retainAll(
        Stream.of(
                generated.cursor(), generated.binding(), generated.slots(), generated.slotCursor())
            .map(ClassName::simpleName)
            .toList());
    return names;
  }
}
