package dev.lanes.ecs.processor.read;

import com.palantir.javapoet.ClassName;
import java.util.List;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.TypeParameterElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Types;

/**
 * Rules of Java that the compiler checks only after processing. Code generated from a declaration
 * that breaks one would repeat the error in files that the user did not write.
 */
record JavaRules(Compilation compilation, Problems problems) {
  /** Checks the constructor and accessors that a record declares for its fields. */
  void checkMembers(TypeElement record, List<DeclaredField> fields, String fromPackage) {
    if (!compilation.isSource(record)
        || !TypeFacts.isVisible(record, fromPackage)
        || !fields.stream().allMatch(field -> TypeFacts.isResolved(field.type()))) {
      return;
    }
    if (Kotlin.isRecordStub(record)) {
      KotlinRules.checkStub(record, problems);
      return;
    }
    for (ExecutableElement constructor :
        ElementFilter.constructorsIn(record.getEnclosedElements())) {
      if (takes(constructor, fields) && !isCallable(constructor, fromPackage)) {
        refuse(
            constructor,
            "The canonical constructor of "
                + record.getSimpleName()
                + " must be as visible as the record, and have no `throws`.");
      }
    }
    for (ExecutableElement method : ElementFilter.methodsIn(record.getEnclosedElements())) {
      if (method.getParameters().isEmpty()) {
        fields.stream()
            .filter(field -> method.getSimpleName().contentEquals(field.name()))
            .forEach(field -> checkAccessor(method, field, fromPackage));
      }
    }
  }

  /** Checks the type of a field or a parameter. */
  void checkType(TypeMirror type, Site site) {
    if (type.getKind() == TypeKind.VOID) {
      problems.add(site, Fault.INVALID_JAVA, "Only a method can be void. Give this a type.");
    }
    TypeFacts.mentioned(type)
        .filter(part -> part.getKind() == TypeKind.DECLARED)
        .forEach(part -> checkArguments((DeclaredType) part, site));
  }

  void checkThrown(TypeMirror type, Element method) {
    if (!compilation.isSubtype(type, Throwable.class)) {
      refuse(method, type + " is not a Throwable. Remove it from `throws`.");
    }
  }

  private void checkAccessor(ExecutableElement method, DeclaredField field, String fromPackage) {
    if (!isCallable(method, fromPackage) || !sameErasure(method.getReturnType(), field.type())) {
      refuse(
          method,
          "The accessor of "
              + field.label()
              + " must be declared `public "
              + field.type()
              + " "
              + field.name()
              + "()`, with no `throws`.");
    }
  }

  private void checkArguments(DeclaredType type, Site site) {
    List<? extends TypeParameterElement> parameters =
        ((TypeElement) type.asElement()).getTypeParameters();
    List<? extends TypeMirror> arguments = type.getTypeArguments();
    for (int i = 0; i < Math.min(parameters.size(), arguments.size()); i++) {
      TypeMirror argument = arguments.get(i);
      if (argument.getKind() != TypeKind.WILDCARD && !isWithin(argument, parameters.get(i))) {
        problems.add(
            site,
            Fault.INVALID_JAVA,
            argument
                + " is outside the bounds of "
                + type.asElement()
                + ". Use a type within them.");
      }
    }
  }

  private boolean isWithin(TypeMirror argument, TypeParameterElement parameter) {
    Types types = compilation.types();
    TypeElement declared = TypeFacts.declaration(argument);
    // The stub of a Kotlin record does not extend Record, as its class will.
    boolean isRecord = declared != null && Records.is(declared);
    return parameter.getBounds().stream()
        .filter(bound -> !(isRecord && TypeFacts.is(bound, ClassName.get(Record.class))))
        .allMatch(bound -> types.isSubtype(argument, types.erasure(bound)));
  }

  private boolean takes(ExecutableElement constructor, List<DeclaredField> fields) {
    boolean same = constructor.getParameters().size() == fields.size();
    for (int i = 0; same && i < fields.size(); i++) {
      same = sameErasure(constructor.getParameters().get(i).asType(), fields.get(i).type());
    }
    return same;
  }

  private boolean sameErasure(TypeMirror one, TypeMirror other) {
    Types types = compilation.types();
    return types.isSameType(types.erasure(one), types.erasure(other));
  }

  private static boolean isCallable(ExecutableElement member, String fromPackage) {
    return TypeFacts.isVisible(member, fromPackage)
        && !member.getModifiers().contains(Modifier.STATIC)
        && member.getThrownTypes().isEmpty();
  }

  private void refuse(Element element, String text) {
    problems.add(element, Fault.INVALID_JAVA, text);
  }
}
