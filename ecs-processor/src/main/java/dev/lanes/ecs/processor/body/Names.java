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
import javax.lang.model.util.Elements;

/**
 * Finds the field, the methods or the type that a name means within a class, as Java does.
 *
 * @param at the code that names them
 */
record Names(Elements elements, Members members, SourceFile file, TypeElement inside, Tree at) {
  /** Returns the names of another method of the file. */
  Names of(ExecutableElement method, Tree declaration) {
    return new Names(elements, members, file, ownerOf(method), declaration);
  }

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
        .or(() -> imports(name, false).map(from -> required(from + "." + name)).findFirst())
        .or(() -> imported(name, name, TypeElement.class).stream().findFirst())
        .or(() -> in(ownPackage, name))
        .or(
            () ->
                Stream.concat(imports("*", false), Stream.of("java.lang"))
                    .flatMap(from -> in(from, name).stream())
                    .filter(type -> members.isOpenTo(type, inside))
                    .findFirst())
        .or(() -> imported("*", name, TypeElement.class).stream().findFirst());
  }

  private TypeElement required(String name) {
    return canonical(name).orElseThrow(() -> unresolved(name));
  }

  private Optional<TypeElement> in(String packageOrClass, String name) {
    return canonical(packageOrClass.isEmpty() ? name : packageOrClass + "." + name);
  }

  private <E extends Element> List<E> inScope(String name, Class<E> kind) {
    List<E> found = inEnclosing(name, kind);
    if (!found.isEmpty()) {
      return found;
    }
    List<E> byName = imported(name, name, kind);
    if (byName.isEmpty()) {
      return imported("*", name, kind);
    }
    // javac turns to the others only if none of these fits, though one of them fits better.
    if (kind == ExecutableElement.class && !byName.containsAll(imported("*", name, kind))) {
      throw file.refuse(at, "it calls " + name + ", which is imported both by name and by `*`");
    }
    return byName;
  }

  private <E extends Element> List<E> inEnclosing(String name, Class<E> kind) {
    for (TypeElement type : enclosing(inside)) {
      List<E> found = members(type, name, kind);
      if (!found.isEmpty()) {
        return found;
      }
    }
    return List.of();
  }

  private <E extends Element> List<E> imported(String ending, String name, Class<E> kind) {
    return imports(ending, true)
        .map(this::required)
        .flatMap(type -> members(type, name, kind).stream())
        .filter(member -> isStatic(member) && members.isOpenTo(member, inside))
        .distinct()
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

  private <E extends Element> List<E> members(TypeElement type, String name, Class<E> kind) {
    return members.of(type, name, kind, this::unresolved).stream()
        .filter(member -> isAccessible(member, kind))
        .map(kind::cast)
        .toList();
  }

  private boolean isAccessible(Element member, Class<? extends Element> kind) {
    if (members.isOpenTo(member, inside)) {
      return true;
    }
    List<TypeElement> around = enclosing(inside);
    if (member.getModifiers().contains(Modifier.PRIVATE)) {
      return enclosing(ownerOf(member)).stream().anyMatch(around::contains);
    }
    String name = member.getSimpleName().toString();
    return around.stream()
        .anyMatch(type -> members.of(type, name, kind, this::unresolved).contains(member));
  }

  /** Returns a class, and then those around it. */
  private static List<TypeElement> enclosing(TypeElement innermost) {
    List<TypeElement> types = new ArrayList<>();
    for (Element outer = innermost;
        outer instanceof TypeElement type;
        outer = outer.getEnclosingElement()) {
      types.add(type);
    }
    return types;
  }

  /** What such a type declares could change the meaning of any name. */
  private Untranslatable unresolved(String type) {
    return file.refuse(at, "its names depend on " + type + ", which is not known yet");
  }
}
