package dev.lanes.ecs.processor.read;

import com.palantir.javapoet.ClassName;
import java.util.Objects;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.PackageElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.WildcardType;
import org.jspecify.annotations.Nullable;

/** Questions about types that several readers ask. */
public final class TypeFacts {
  private TypeFacts() {}

  /** Returns the declaration of a class, interface, enum or record type, or null. */
  static @Nullable TypeElement declaration(TypeMirror type) {
    return type.getKind() == TypeKind.DECLARED
        ? (TypeElement) ((DeclaredType) type).asElement()
        : null;
  }

  static boolean is(TypeMirror type, ClassName name) {
    TypeElement declared = declaration(type);
    return declared != null && declared.getQualifiedName().contentEquals(name.canonicalName());
  }

  static boolean isResolved(TypeMirror type) {
    return mentioned(type)
        .noneMatch(part -> part.getKind() == TypeKind.ERROR || Kotlin.isPlaceholder(part));
  }

  static boolean mentionsTypeVariable(TypeMirror type) {
    return mentioned(type).anyMatch(part -> part.getKind() == TypeKind.TYPEVAR);
  }

  static boolean isPublic(TypeElement type) {
    return withEnclosingTypes(type).allMatch(part -> part.getModifiers().contains(Modifier.PUBLIC));
  }

  /** Returns whether code generated in this package can name the element. */
  public static boolean isVisible(Element element, String fromPackage) {
    boolean samePackage = packageOf(element).equals(fromPackage);
    return withEnclosingTypes(element)
        .map(Element::getModifiers)
        .allMatch(
            has ->
                has.contains(Modifier.PUBLIC) || (samePackage && !has.contains(Modifier.PRIVATE)));
  }

  /** Reports a type that generated code could not name, and returns whether it can. */
  static boolean checkVisible(TypeMirror type, String fromPackage, Site site, Problems problems) {
    int mark = problems.mark();
    mentioned(type)
        .map(TypeFacts::declaration)
        .filter(Objects::nonNull)
        .filter(declared -> !isVisible(declared, fromPackage))
        .forEach(
            hidden ->
                problems.add(
                    site,
                    Fault.INACCESSIBLE,
                    packageOf(hidden).equals(fromPackage)
                        ? hidden.getSimpleName()
                            + " is private, or inside a private type, so generated code cannot use"
                            + " it. Remove `private`."
                        : hidden.getQualifiedName()
                            + " is not public, so code generated in another package cannot use it."
                            + " Make it, and each type around it, public."));
    return !problems.anySince(mark);
  }

  static String packageOf(Element element) {
    Element enclosing = element;
    while (!(enclosing instanceof PackageElement found)) {
      enclosing = Objects.requireNonNull(enclosing.getEnclosingElement());
    }
    return found.getQualifiedName().toString();
  }

  private static Stream<Element> withEnclosingTypes(Element element) {
    return Stream.iterate(
        element,
        part -> !(part instanceof PackageElement),
        part -> Objects.requireNonNull(part.getEnclosingElement()));
  }

  /** Returns the type and every type that is written inside it. */
  static Stream<TypeMirror> mentioned(TypeMirror type) {
    Stream<? extends TypeMirror> parts =
        switch (type.getKind()) {
          case ARRAY -> Stream.of(((ArrayType) type).getComponentType());
          case DECLARED ->
              Stream.concat(
                  Stream.of(((DeclaredType) type).getEnclosingType()),
                  ((DeclaredType) type).getTypeArguments().stream());
          case WILDCARD ->
              Stream.concat(
                  Stream.ofNullable(((WildcardType) type).getExtendsBound()),
                  Stream.ofNullable(((WildcardType) type).getSuperBound()));
          default -> Stream.empty();
        };
    return Stream.concat(Stream.of(type), parts.flatMap(TypeFacts::mentioned));
  }
}
