package dev.lanes.ecs.processor.body;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.Elements;

/** Finds the members of classes. It remembers them, since interfaces can be reached many ways. */
final class Members {
  private record Search(TypeElement type, String name, Class<? extends Element> kind) {}

  private final Elements elements;
  private final Map<TypeElement, Map<String, List<Element>>> declared = new HashMap<>();
  private final Map<Search, List<Element>> found = new HashMap<>();

  Members(Elements elements) {
    this.elements = elements;
  }

  /**
   * Returns a class's own members of a name, and then those that it inherits.
   *
   * @param unresolved gives what to throw for a supertype that is not known
   */
  List<Element> of(
      TypeElement type,
      String name,
      Class<? extends Element> kind,
      Function<String, Untranslatable> unresolved) {
    Search search = new Search(type, name, kind);
    List<Element> known = found.get(search);
    if (known != null) {
      return known;
    }
    List<Element> own =
        declared.computeIfAbsent(type, Members::byName).getOrDefault(name, List.of()).stream()
            .filter(kind::isInstance)
            .toList();
    Set<Element> all = new LinkedHashSet<>(own);
    if (own.isEmpty() || kind == ExecutableElement.class) {
      for (TypeMirror parent : supertypes(type)) {
        if (parent.getKind() != TypeKind.DECLARED) {
          throw unresolved.apply(parent.toString());
        }
        TypeElement from = (TypeElement) ((DeclaredType) parent).asElement();
        for (Element member : of(from, name, kind, unresolved)) {
          if (isInherited(member, type)
              && own.stream().noneMatch(mine -> replaces(mine, member, type))) {
            all.add(member);
          }
        }
      }
    }
    List<Element> members = List.copyOf(all);
    found.put(search, members);
    return members;
  }

  /** Returns whether code in a class can use a member without inheriting or enclosing it. */
  boolean isOpenTo(Element member, TypeElement user) {
    return member.getModifiers().contains(Modifier.PUBLIC)
        || (!member.getModifiers().contains(Modifier.PRIVATE)
            && elements.getPackageOf(member).equals(elements.getPackageOf(user)));
  }

  private static Map<String, List<Element>> byName(TypeElement type) {
    return type.getEnclosedElements().stream()
        // javac's are variables too, which would be taken for the private fields beside them.
        .filter(member -> member.getKind() != ElementKind.RECORD_COMPONENT)
        .collect(Collectors.groupingBy(member -> member.getSimpleName().toString()));
  }

  private static List<TypeMirror> supertypes(TypeElement type) {
    List<TypeMirror> parents = new ArrayList<>(type.getInterfaces());
    if (type.getSuperclass().getKind() != TypeKind.NONE) {
      parents.add(0, type.getSuperclass());
    }
    return parents;
  }

  private boolean replaces(Element mine, Element inherited, TypeElement type) {
    return elements.hides(mine, inherited)
        || elements.overrides((ExecutableElement) mine, (ExecutableElement) inherited, type);
  }

  private boolean isInherited(Element member, TypeElement by) {
    boolean isOfInterfaceAlone =
        member instanceof ExecutableElement
            && Names.isStatic(member)
            && Names.ownerOf(member).getKind().isInterface();
    return !isOfInterfaceAlone
        && (member.getModifiers().contains(Modifier.PROTECTED) || isOpenTo(member, by));
  }
}
