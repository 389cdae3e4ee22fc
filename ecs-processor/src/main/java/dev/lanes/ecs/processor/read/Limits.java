package dev.lanes.ecs.processor.read;

import com.palantir.javapoet.TypeName;
import dev.lanes.ecs.processor.model.ComponentModel;
import dev.lanes.ecs.processor.model.FieldModel;
import dev.lanes.ecs.processor.model.Node;
import dev.lanes.ecs.processor.model.SystemModel;
import java.util.List;

/**
 * The sizes that keep generated code within what the JVM and the compiler can take: 64 kB and 255
 * parameters a method, and expressions that don't overflow the compiler's stack.
 */
record Limits(Problems problems) {
  /** Records inside records, counting the component. */
  private static final int MAX_DEPTH = 32;

  private static final int MAX_FIELDS = 500;
  private static final int MAX_ELEMENTS = 1 << 20;
  private static final int MAX_RANK = 32;
  private static final int MAX_METADATA = 100;
  private static final int MAX_COMPONENTS = 5000;
  private static final int MAX_PARAMETER_SLOTS = 250;

  /** Describing a field takes up to about 60 bytes of one method, and each detail 9 more. */
  private static final int MAX_DETAILS = 3000;

  private static final int DEFAULT_CHARACTERS_PER_DETAIL = 2000;

  /** Returns whether the field, with all that it nests, is within the limits. */
  boolean checkField(FieldModel model, DeclaredField field) {
    // As a double, since the exact product may overflow.
    double elements = Math.max(1, model.elementWidths().stream().mapToLong(w -> w).sum());
    for (int length : model.shape()) {
      elements *= length;
    }
    Site site = field.site();
    String label = field.label();
    String smaller =
        "Use a smaller shape, or keep the array whole with @Field(dtype = DType.OBJECT).";
    return check(elements, MAX_ELEMENTS, site, label, "elements for each entity. " + smaller)
        && check(model.rank(), MAX_RANK, site, label, "dimensions. " + smaller)
        && check(model.metadata().size(), MAX_METADATA, site, label, "@Meta entries. Merge some.")
        && checkDepth(model.depth(), field);
  }

  boolean checkDepth(int depth, DeclaredField field) {
    return check(
        depth, MAX_DEPTH, field.site(), field.label(), "levels of nested records. Flatten some.");
  }

  boolean checkRecord(List<FieldModel> fields, String label, Site site) {
    return check(
        fields.stream().mapToInt(FieldModel::nodeCount).sum(),
        MAX_FIELDS,
        site,
        label,
        "fields, counting nested ones. Split it, or use arrays with a shape.");
  }

  void checkComponent(ComponentModel component, Site site) {
    check(
        component.formerly().size() + component.nodes().stream().mapToDouble(Limits::details).sum(),
        MAX_DETAILS,
        site,
        component.type().simpleName(),
        "details, counting each dimension, @Meta entry and former name, and each "
            + DEFAULT_CHARACTERS_PER_DETAIL
            + " characters of a default. Split it.");
  }

  void checkSchema(int components, String label, Site site) {
    check(components, MAX_COMPONENTS, site, label, "components. Merge some, or use two worlds.");
  }

  void checkSystem(SystemModel system, String label, Site site) {
    check(
        system.parameters().stream().mapToInt(parameter -> slots(parameter.type())).sum(),
        MAX_PARAMETER_SLOTS,
        site,
        label,
        "parameters, counting a long or a double as two. Group some in an object.");
  }

  private static double details(Node node) {
    double characters = 0;
    for (String value : node.defaults()) {
      characters += value == null ? 2 : value.length() + 1;
    }
    return Math.floor(characters / DEFAULT_CHARACTERS_PER_DETAIL)
        + node.fullShape().size()
        + node.field().metadata().size()
        + node.field().formerly().size();
  }

  private static int slots(TypeName type) {
    return type.equals(TypeName.LONG) || type.equals(TypeName.DOUBLE) ? 2 : 1;
  }

  private boolean check(double count, int limit, Site site, String label, String whatAndRemedy) {
    if (count > limit) {
      problems.add(site, Fault.TOO_LARGE, label + " has more than " + limit + " " + whatAndRemedy);
    }
    return count <= limit;
  }
}
