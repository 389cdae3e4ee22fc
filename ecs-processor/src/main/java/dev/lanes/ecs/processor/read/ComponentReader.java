package dev.lanes.ecs.processor.read;

import com.palantir.javapoet.ClassName;
import dev.lanes.ecs.annotations.Event;
import dev.lanes.ecs.processor.model.ComponentModel;
import dev.lanes.ecs.processor.model.FieldModel;
import dev.lanes.ecs.processor.model.Node;
import java.util.List;
import java.util.stream.Stream;
import javax.lang.model.element.TypeElement;
import org.jspecify.annotations.Nullable;

/** Reads a {@code @Component} or a {@code @Relation}. */
public final class ComponentReader {
  private static final int DEFAULT_EVENT_LIMIT = 100_000;
  private static final int MAX_EVENT_LIMIT = 10_000_000;

  private ComponentReader() {}

  /** Returns the model, or null after adding every problem that it has. */
  public static @Nullable ComponentModel read(
      TypeElement type, Compilation compilation, Problems problems) {
    int mark = problems.mark();
    if (!checkRecord(type, Traits.noun(type), problems)) {
      return null;
    }
    Traits.check(type, problems);
    Annotation annotation = Traits.annotation(type);
    checkAnnotation(annotation, problems);

    List<FieldModel> fields = new RecordReader(type, compilation, problems).readComponent();
    List<Node> roots = fields.stream().map(Node::root).toList();
    AccessorClashes.check(roots, DeclaredField.of(type, Site.of(type), compilation), problems);
    ComponentModel model =
        new ComponentModel(
            ClassName.get(type),
            TypeFacts.isPublic(type),
            savedName(type),
            formerly(type),
            Traits.of(type),
            roots,
            IndexedFields.read(type, roots, problems),
            eventLimit(type, problems),
            false);
    for (ComponentModel each :
        Stream.concat(Stream.of(model), model.elements().stream()).toList()) {
      HiddenTypes.check(each, Site.of(type), problems);
      new Limits(problems).checkComponent(each, Site.of(type));
      CollectionFields.check(each, Site.of(type), problems);
    }
    return problems.anySince(mark) ? null : compilation.remember(model);
  }

  /** Checks that generated code can use a type, and returns whether it is a record at all. */
  static boolean checkRecord(TypeElement type, String what, Problems problems) {
    if (!Records.is(type)) {
      problems.add(
          type,
          Fault.NOT_A_RECORD,
          Kotlin.declares(type)
              ? KotlinRules.notARecord(what, type)
              : "A %s must be a record, and %2$s is not. Declare it as `record %2$s(...) {}`."
                  .formatted(what, type.getSimpleName()));
      return false;
    }
    if (!type.getTypeParameters().isEmpty()) {
      problems.add(
          type,
          Fault.GENERIC,
          type.getSimpleName()
              + " is generic, but lanes need exact types. Remove the type parameters, and declare"
              + " one "
              + what
              + " for each use.");
    }
    if (!TypeFacts.isVisible(type, TypeFacts.packageOf(type))) {
      problems.add(
          type,
          Fault.INACCESSIBLE,
          type.getSimpleName()
              + " is private, or inside a private type, so generated code cannot use it. Remove"
              + " `private`.");
    }
    return true;
  }

  static String savedName(TypeElement component) {
    String stated = Traits.annotation(component).string("name");
    return stated.isEmpty() ? component.getSimpleName().toString() : stated;
  }

  static List<String> formerly(TypeElement component) {
    return Traits.annotation(component).strings("formerly");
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

  private static int eventLimit(TypeElement type, Problems problems) {
    Annotation event = Annotation.on(type, Event.class);
    int limit = event.isPresent() ? event.integer("limit", DEFAULT_EVENT_LIMIT) : 0;
    if (event.isPresent() && (limit < 1 || limit > MAX_EVENT_LIMIT)) {
      problems.add(
          event.site("limit"),
          Fault.TOO_LARGE,
          "%s has limit = %d. Give 1 to %d."
              .formatted(type.getSimpleName(), limit, MAX_EVENT_LIMIT));
    }
    return limit;
  }
}
