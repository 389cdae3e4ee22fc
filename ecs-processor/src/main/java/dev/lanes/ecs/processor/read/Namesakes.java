package dev.lanes.ecs.processor.read;

import com.palantir.javapoet.ClassName;
import dev.lanes.ecs.annotations.Bundle;
import dev.lanes.ecs.annotations.Event;
import dev.lanes.ecs.annotations.Schema;
import dev.lanes.ecs.annotations.Trait;
import dev.lanes.ecs.processor.model.GeneratedNames;
import dev.lanes.ecs.processor.model.RuntimeTypes;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.Element;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/**
 * Finds clashes with the classes of another module that shares a package, as main and test do. The
 * class path also has what an earlier build generated from the same source, which is no clash.
 */
public record Namesakes(Compilation compilation) {
  /** Each underscore in a name may stand for a nested type, and doubles the types to look for. */
  private static final int MAX_UNDERSCORES = 8;

  private static final List<String> SUFFIXES =
      List.of(
          "Pool",
          "View",
          "Ref",
          "Access",
          "Serializer",
          "Schema",
          "Layout",
          "Spawner",
          "Sender",
          "Systems");

  /** Returns whether the class path has this name from anything but the type that generates it. */
  public boolean isTaken(ClassName generated, TypeElement origin) {
    TypeElement existing = compilation.find(generated, origin);
    return existing != null
        && !new GeneratedNames(ClassName.get(origin)).stamp().equals(generated)
        && (!looksGenerated(existing)
            || origins(existing).anyMatch(other -> !other.equals(origin)));
  }

  /**
   * Returns false after adding a problem, if a user's type would hide another module's generated
   * one.
   */
  public boolean hidesNothing(TypeElement type, Problems problems) {
    int mark = problems.mark();
    origins(type)
        .filter(origin -> !compilation.isSource(origin) && !looksGenerated(type))
        .forEach(
            origin ->
                problems.add(
                    type,
                    Fault.NAME_CLASH,
                    "%s has the name of a class that is generated from %s, and would hide it. Rename one of the two."
                        .formatted(type.getSimpleName(), origin.getQualifiedName())));
    return !problems.anySince(mark);
  }

  /** Returns the annotated types that generate a class of this name. */
  private Stream<TypeElement> origins(TypeElement type) {
    ClassName name = ClassName.get(type);
    return SUFFIXES.stream()
        .filter(name.simpleName()::endsWith)
        .flatMap(
            suffix ->
                spellings(
                        name.simpleName()
                            .substring(0, name.simpleName().length() - suffix.length()))
                    .flatMap(parts -> Stream.ofNullable(find(name.packageName(), parts, type)))
                    .filter(origin -> generates(origin, suffix)));
  }

  private @Nullable TypeElement find(String packageName, String nested, TypeElement from) {
    String[] parts = nested.split("\\.", -1);
    return Stream.of(parts).allMatch(SourceVersion::isName)
        ? compilation.find(
            ClassName.get(packageName, parts[0], Arrays.copyOfRange(parts, 1, parts.length)), from)
        : null;
  }

  private static Stream<String> spellings(String joined) {
    String[] parts = joined.split("_", MAX_UNDERSCORES + 1);
    Stream<String> spellings = Stream.of(parts[0]);
    for (String part : Arrays.copyOfRange(parts, 1, parts.length)) {
      spellings = spellings.flatMap(start -> Stream.of(start + "_" + part, start + "." + part));
    }
    return spellings;
  }

  private static boolean generates(TypeElement origin, String suffix) {
    return switch (suffix) {
      case "Systems" -> !SystemsReader.methods(origin).isEmpty();
      case "Spawner" -> Annotation.on(origin, Bundle.class).isPresent();
      case "Sender" -> Annotation.on(origin, Event.class).isPresent();
      case "Access" -> Traits.annotation(origin).isPresent() && !Traits.has(origin, Trait.EVENT);
      case "Schema" -> Annotation.on(origin, Schema.class).isPresent();
      case "Layout" -> Annotation.on(origin, Schema.class).integer("maxEntities", 0) != 0;
      default -> Traits.annotation(origin).isPresent();
    };
  }

  /** The first release left no mark on its classes, so this goes by what each kind has. */
  private static boolean looksGenerated(TypeElement type) {
    Stream<TypeMirror> mentioned =
        Stream.of(
                Stream.of(type.getSuperclass()),
                type.getInterfaces().stream(),
                ElementFilter.fieldsIn(type.getEnclosedElements()).stream().map(Element::asType))
            .flatMap(types -> types);
    List<String> members =
        type.getEnclosedElements().stream()
            .filter(member -> member.getModifiers().contains(Modifier.PUBLIC))
            .map(member -> member.getSimpleName().toString())
            .toList();
    return mentioned.map(TypeMirror::toString).anyMatch(Namesakes::isForGeneratedCode)
        || members.contains("BatchFiller")
        || hasJobForEachLoop(members);
  }

  private static boolean isForGeneratedCode(String type) {
    return type.startsWith(RuntimeTypes.LANES.packageName() + ".")
        || type.equals(RuntimeTypes.WORLD_SCHEMA.canonicalName())
        || type.equals(RuntimeTypes.FIXED_SCHEMA.canonicalName());
  }

  private static boolean hasJobForEachLoop(List<String> methods) {
    return !methods.isEmpty()
        && methods.stream().allMatch(name -> name.contains("Job") || methods.contains(name + "Job"))
        && methods.stream().anyMatch(name -> methods.contains(name + "Job"));
  }
}
