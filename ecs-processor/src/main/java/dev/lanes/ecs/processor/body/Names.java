package dev.lanes.ecs.processor.body;

import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.ImportTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.Tree;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.ModuleElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.Elements;

/**
 * Finds the field, the methods or the type that a name means within a class, as Java does.
 *
 * @param at the code that names them
 */
record Names(Elements elements, SourceFile file, TypeElement inside, Tree at) {
  static boolean isStatic(Element element) {
    return element.getModifiers().contains(Modifier.STATIC);
  }

  static TypeElement ownerOf(Element member) {
    return (TypeElement) Objects.requireNonNull(member.getEnclosingElement());
  }

  Optional<VariableElement> field(String name) {
    return inScope(name, VariableElement.class).stream().findFirst();
  }

  Optional<VariableElement> field(TypeElement of, String name) {
    return members(of, name, VariableElement.class).stream().findFirst();
  }

  List<ExecutableElement> methods(String name) {
    return inScope(name, ExecutableElement.class);
  }

  List<ExecutableElement> methods(TypeElement of, String name) {
    return members(of, name, ExecutableElement.class);
  }

  /** Returns the class that a simple or a qualified name means. */
  Optional<TypeElement> type(Tree name) {
    if (name instanceof MemberSelectTree qualified) {
      Optional<TypeElement> outer = type(qualified.getExpression());
      return outer.isEmpty()
          ? canonical(name.toString())
          : members(outer.get(), qualified.getIdentifier().toString(), TypeElement.class).stream()
              .findFirst();
    }
    return name instanceof IdentifierTree simple
        ? type(simple.getName().toString())
        : Optional.empty();
  }

  Optional<TypeElement> canonical(String name) {
    ModuleElement module = elements.getModuleOf(inside);
    return Optional.ofNullable(
        module == null ? elements.getTypeElement(name) : elements.getTypeElement(module, name));
  }

  private Optional<TypeElement> type(String name) {
    String ownPackage = elements.getPackageOf(inside).getQualifiedName().toString();
    return inEnclosing(name, TypeElement.class).stream()
        .findFirst()
        .or(() -> imports(name, false).flatMap(from -> in(from, name).stream()).findFirst())
        .or(() -> imported(name, name, TypeElement.class).stream().findFirst())
        .or(() -> in(ownPackage, name))
        .or(
            () ->
                Stream.concat(imports("*", false), Stream.of("java.lang"))
                    .flatMap(from -> in(from, name).stream())
                    .filter(this::isAccessible)
                    .findFirst())
        .or(() -> imported("*", name, TypeElement.class).stream().findFirst());
  }

  private Optional<TypeElement> in(String packageOrClass, String name) {
    return canonical(packageOrClass.isEmpty() ? name : packageOrClass + "." + name);
  }

  private <E extends Element> List<E> inScope(String name, Class<E> kind) {
    List<E> found = inEnclosing(name, kind);
    if (!found.isEmpty()) {
      return found;
    }
    // A method that is imported by name hides only those with its own parameters.
    return Stream.concat(imported(name, name, kind).stream(), imported("*", name, kind).stream())
        .distinct()
        .toList();
  }

  private <E extends Element> List<E> inEnclosing(String name, Class<E> kind) {
    for (Element outer = inside;
        outer instanceof TypeElement type;
        outer = outer.getEnclosingElement()) {
      List<E> found = members(type, name, kind);
      if (!found.isEmpty()) {
        return found;
      }
    }
    return List.of();
  }

  private <E extends Element> List<E> imported(String ending, String name, Class<E> kind) {
    return imports(ending, true)
        .map(from -> canonical(from).orElseThrow(() -> unresolved(from)))
        .flatMap(type -> members(type, name, kind).stream())
        .filter(Names::isStatic)
        .toList();
  }

  /** Returns what comes before the last name of each import that ends in this one. */
  private Stream<String> imports(String ending, boolean isStatic) {
    return file.unit().getImports().stream()
        .filter(line -> line.isStatic() == isStatic)
        .map(ImportTree::getQualifiedIdentifier)
        .filter(MemberSelectTree.class::isInstance)
        .map(MemberSelectTree.class::cast)
        .filter(name -> name.getIdentifier().contentEquals(ending))
        .map(name -> name.getExpression().toString());
  }

  /** Returns a class's own members of a name, and then those that it inherits. */
  private <E extends Element> List<E> members(TypeElement type, String name, Class<E> kind) {
    List<E> found = new ArrayList<>();
    for (Element member : type.getEnclosedElements()) {
      if (kind.isInstance(member) && member.getSimpleName().contentEquals(name)) {
        found.add(kind.cast(member));
      }
    }
    if (found.isEmpty() || kind == ExecutableElement.class) {
      List<E> own = List.copyOf(found);
      supertypes(type)
          .flatMap(parent -> members(parent, name, kind).stream())
          .filter(member -> isInherited(member, type))
          .filter(member -> own.stream().noneMatch(mine -> replaces(mine, member, type)))
          .distinct()
          .forEach(found::add);
    }
    return found.stream().filter(this::isAccessible).toList();
  }

  private Stream<TypeElement> supertypes(TypeElement type) {
    return Stream.<TypeMirror>concat(Stream.of(type.getSuperclass()), type.getInterfaces().stream())
        .filter(parent -> parent.getKind() != TypeKind.NONE)
        .map(
            parent -> {
              if (parent.getKind() != TypeKind.DECLARED) {
                throw unresolved(parent.toString());
              }
              return (TypeElement) ((DeclaredType) parent).asElement();
            });
  }

  private boolean replaces(Element mine, Element inherited, TypeElement type) {
    return elements.hides(mine, inherited)
        || elements.overrides((ExecutableElement) mine, (ExecutableElement) inherited, type);
  }

  private boolean isInherited(Element member, TypeElement by) {
    boolean isOfInterfaceAlone =
        member instanceof ExecutableElement
            && isStatic(member)
            && ownerOf(member).getKind().isInterface();
    return !isOfInterfaceAlone
        && !member.getModifiers().contains(Modifier.PRIVATE)
        && isVisibleToPackageOf(member, by);
  }

  private boolean isAccessible(Element member) {
    return member.getModifiers().contains(Modifier.PRIVATE)
        ? file.declaration(member) != null
        : isVisibleToPackageOf(member, inside);
  }

  private boolean isVisibleToPackageOf(Element member, TypeElement user) {
    return member.getModifiers().contains(Modifier.PUBLIC)
        || member.getModifiers().contains(Modifier.PROTECTED)
        || elements.getPackageOf(member).equals(elements.getPackageOf(user));
  }

  /** What such a type declares could change the meaning of any name. */
  private Untranslatable unresolved(String type) {
    return file.refuse(at, "its names depend on " + type + ", which is not known yet");
  }
}
