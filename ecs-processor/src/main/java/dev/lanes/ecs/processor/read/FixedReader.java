package dev.lanes.ecs.processor.read;

import com.palantir.javapoet.ClassName;
import dev.lanes.ecs.annotations.DType;
import dev.lanes.ecs.annotations.Trait;
import dev.lanes.ecs.processor.model.ComponentModel;
import dev.lanes.ecs.processor.model.DTypeRules;
import dev.lanes.ecs.processor.model.FixedModel;
import dev.lanes.ecs.processor.model.Node;
import dev.lanes.ecs.processor.model.RowLayout;
import dev.lanes.ecs.processor.model.Words;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import javax.lang.model.element.TypeElement;
import org.jspecify.annotations.Nullable;

/** Checks that a schema with {@code maxEntities} can live in fixed bytes, and lays it out. */
record FixedReader(TypeElement schema, Compilation compilation, Problems problems) {
  // Each has members in one class, whose constant pool holds 65,535 entries.
  private static final int MAX_COMPONENTS = 2000;
  private static final int MAX_COLUMNS = 4000;

  /** Returns the layout, or null after adding problems. */
  @Nullable FixedModel read(Annotation annotation, int version, Map<TypeElement, Site> listed) {
    int mark = problems.mark();
    int maxEntities = annotation.integer("maxEntities", 0);
    Site site = annotation.site("maxEntities");
    if (maxEntities < 1 || maxEntities > FixedModel.MAX_ENTITIES) {
      refuse(
          site,
          "has maxEntities = "
              + maxEntities
              + ", but a fixed world's index has 16 bits. Give 1 to 65536, or remove it and use a World.");
    }
    List<ComponentModel> components = new ArrayList<>();
    listed.forEach(
        (type, listedAt) -> {
          ComponentModel component = compilation.model(type);
          if (component == null) {
            problems.block();
          } else {
            check(component, type, listedAt);
            components.add(component);
          }
        });
    int columns = components.stream().mapToInt(component -> component.columns().size()).sum();
    if (components.size() > MAX_COMPONENTS || columns > MAX_COLUMNS) {
      refuse(
          site,
          "has more than %d components or %d fields, the most for a fixed world. Use shapes, or a World."
              .formatted(MAX_COMPONENTS, MAX_COLUMNS));
    }
    if (problems.anySince(mark)) {
      return null;
    }
    FixedModel model =
        components.stream().map(RowLayout::of).anyMatch(Objects::isNull)
            ? null
            : FixedModel.of(
                ClassName.get(schema),
                TypeFacts.isPublic(schema),
                version,
                maxEntities,
                components);
    if (model == null) {
      refuse(
          site, "needs more than the 2 GiB that one array holds. Lower maxEntities, or a shape.");
    } else {
      checkNames(model, listed);
    }
    return problems.anySince(mark) ? null : model;
  }

  private void check(ComponentModel component, TypeElement type, Site listedAt) {
    if (component.is(Trait.RELATION)) {
      problems.add(
          listedAt,
          Fault.NOT_FIXED,
          "%s is a relation, whose edges cannot live in the fixed bytes of schema %s. Use a component with an Entity field, or remove maxEntities."
              .formatted(type.getSimpleName(), schema.getSimpleName()));
      return;
    }
    for (Node column : component.columns()) {
      if (DTypeRules.fixedBytes(column.dtype()) == 0) {
        problems.add(
            siteOf(type, column, listedAt),
            Fault.NOT_FIXED,
            "%s.%s is of dtype %s, which cannot live in the fixed bytes of schema %s. Use an enum, a number that looks it up, an array with a shape or a List with a maxLength, or remove maxEntities."
                .formatted(
                    type.getSimpleName(), column.path(), column.dtype(), schema.getSimpleName()));
      } else if (column.dtype() == DType.ENUM
          && column.field().elementType() instanceof ClassName name) {
        TypeElement constants = compilation.find(name, type);
        if (constants != null) {
          TypeFacts.checkVisible(
              constants.asType(),
              TypeFacts.packageOf(schema),
              siteOf(type, column, listedAt),
              problems);
        }
      }
    }
  }

  /** Every language puts all the components' accessors in one scope. */
  private void checkNames(FixedModel model, Map<TypeElement, Site> listed) {
    Map<ClassName, TypeElement> types = new HashMap<>();
    listed.keySet().forEach(type -> types.put(ClassName.get(type), type));
    Map<String, String> components = new HashMap<>();
    Map<String, String> fields = new HashMap<>();
    for (FixedModel.Section section : model.sections()) {
      TypeElement type = Objects.requireNonNull(types.get(section.component().type()));
      Site site = Objects.requireNonNull(listed.get(type));
      if (claim(components, section.name(), type.getQualifiedName().toString(), site)) {
        for (RowLayout.Cell cell : section.row().cells()) {
          String label = type.getSimpleName() + "." + cell.column().path();
          claim(fields, section.nameOf(cell), label, siteOf(type, cell.column(), site));
        }
        // A list has an add and a remove, as a component has.
        for (Node list : section.component().collections()) {
          String label = type.getSimpleName() + "." + list.path();
          claim(
              components,
              section.name().then(Words.of(list.path())),
              label,
              siteOf(type, list, site));
        }
      }
    }
  }

  /** Two names that differ in snake case may not in Pascal case, but never the other way round. */
  private boolean claim(Map<String, String> owners, Words name, String label, Site site) {
    String other = owners.putIfAbsent(name.pascal(), label);
    if (other != null) {
      problems.add(
          site,
          Fault.NAME_CLASH,
          "%s and %s would both be %s in the accessors of fixed schema %s. Rename one of them."
              .formatted(label, other, name.pascal(), schema.getSimpleName()));
    }
    return other == null;
  }

  /** Returns the component's own field that is, or holds, a column. */
  private Site siteOf(TypeElement component, Node column, Site listedAt) {
    String root = column.path().split("\\.", 2)[0];
    return DeclaredField.of(component, listedAt, compilation).stream()
        .filter(field -> field.name().equals(root))
        .map(DeclaredField::site)
        .findFirst()
        .orElse(listedAt);
  }

  private void refuse(Site site, String problem) {
    problems.add(site, Fault.NOT_FIXED, "Schema " + schema.getSimpleName() + " " + problem);
  }
}
