package dev.lanes.ecs.processor.read;

import com.palantir.javapoet.ClassName;
import dev.lanes.ecs.annotations.Component;
import dev.lanes.ecs.processor.model.ComponentModel;
import dev.lanes.ecs.processor.model.FieldModel;
import dev.lanes.ecs.processor.model.Node;
import java.util.List;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.TypeElement;
import org.jspecify.annotations.Nullable;

/** Reads a {@code @Component}. */
public final class ComponentReader {
  private ComponentReader() {}

  /** Returns the model, or null after adding every problem that it has. */
  public static @Nullable ComponentModel read(
      TypeElement type, Compilation compilation, Problems problems) {
    int mark = problems.mark();
    if (type.getKind() != ElementKind.RECORD) {
      problems.add(
          type,
          Fault.NOT_A_RECORD,
          "A component must be a record, and "
              + type.getSimpleName()
              + " is not. Declare it as `record "
              + type.getSimpleName()
              + "(...) {}`.");
      return null;
    }
    if (!type.getTypeParameters().isEmpty()) {
      problems.add(
          type,
          Fault.GENERIC,
          type.getSimpleName()
              + " is generic, but lanes need exact types. Remove the type parameters, and declare"
              + " one component for each use.");
    }
    if (!TypeFacts.isVisible(type, TypeFacts.packageOf(type))) {
      problems.add(
          type,
          Fault.INACCESSIBLE,
          type.getSimpleName()
              + " is private, or inside a private type, so generated code cannot use it. Remove"
              + " `private`.");
    }
    Annotation annotation = Annotation.on(type, Component.class);
    checkAnnotation(annotation, problems);

    List<FieldModel> fields = new RecordReader(type, compilation, problems).readComponent();
    List<Node> roots = fields.stream().map(Node::root).toList();
    AccessorClashes.check(roots, DeclaredField.of(type, Site.of(type), compilation), problems);
    ComponentModel model =
        new ComponentModel(
            ClassName.get(type), TypeFacts.isPublic(type), savedName(type), formerly(type), roots);
    HiddenTypes.check(model, Site.of(type), problems);
    new Limits(problems).checkComponent(model, Site.of(type));
    return problems.anySince(mark) ? null : model;
  }

  static String savedName(TypeElement component) {
    String stated = Annotation.on(component, Component.class).string("name");
    return stated.isEmpty() ? component.getSimpleName().toString() : stated;
  }

  static List<String> formerly(TypeElement component) {
    return Annotation.on(component, Component.class).strings("formerly");
  }

  private static void checkAnnotation(Annotation annotation, Problems problems) {
    Unresolved.check(annotation, Site.of(annotation.element()), problems);
    String name = annotation.string("name");
    if (!name.equals(name.strip())) {
      problems.add(
          annotation.site("name"),
          Fault.SAVED_NAME,
          "The saved name \""
              + name
              + "\" starts or ends with white space, which no one editing a save would see."
              + " Remove it.");
    }
  }
}
