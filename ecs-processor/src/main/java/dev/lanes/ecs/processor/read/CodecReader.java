package dev.lanes.ecs.processor.read;

import com.palantir.javapoet.ClassName;
import dev.lanes.ecs.processor.model.CodecModel;
import dev.lanes.ecs.processor.model.RuntimeTypes;
import java.util.List;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.PrimitiveType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/** Checks that generated code can make a field's codec, and that it is for the field's type. */
record CodecReader(Compilation compilation, Problems problems) {
  static boolean isStated(DeclaredField field) {
    return stated(field) != null;
  }

  static void reportMissing(DeclaredField field, Problems problems) {
    TypeElement declared = TypeFacts.declaration(field.type());
    boolean couldBeRecord = declared != null && Kotlin.declares(declared) && !Records.is(declared);
    problems.add(
        field.site(),
        Fault.CODEC,
        field.label()
            + " has type "
            + field.type()
            + ", an object that Lanes does not know how to save, as it does a List, Set or Map of an exact type. Name a codec with @Field(codec ="
            + " MyCodec.class), or leave it out of saves with @Field(serializable = false). Either way, a"
            + " snapshot keeps the object itself and no copy, so a restore does not undo a change"
            + " within it: replace it instead of changing it."
            + (couldBeRecord
                ? " To store a data class field by field, add `@JvmRecord` to it."
                : ""));
  }

  /** Returns the codec, or null if the field has none or has a problem with it. */
  @Nullable CodecModel read(DeclaredField field, TypeMirror element, String packageName) {
    TypeMirror type = stated(field);
    if (type == null) {
      return null;
    }
    TypeElement codec = TypeFacts.declaration(type);
    if (codec != null && !Unresolved.checkSupertypes(codec, field.site(), problems)) {
      return null;
    }
    TypeMirror handled = codec == null ? null : handledType(codec.asType());
    TypeMirror wanted = boxed(field.type());
    if (codec == null || handled == null) {
      return refuse(field, type, "is not a codec. Make it implement Codec<" + wanted + ">.");
    }
    if (!Unresolved.check(handled, field.site(), problems)
        || !TypeFacts.checkVisible(type, packageName, field.site(), problems)) {
      return null;
    }
    if (!canConstruct(codec, packageName)) {
      return refuse(
          field,
          type,
          "cannot be made with `new "
              + codec.getSimpleName()
              + "()`. Make it a concrete class that is neither generic nor an inner class, with a"
              + " visible constructor that takes no arguments and throws no checked exception.");
    }
    boolean whole = compilation.types().isSameType(handled, wanted);
    if (!whole && !compilation.types().isSameType(handled, boxed(element))) {
      return refuse(
          field, type, "is for " + handled + ". Make it implement Codec<" + wanted + "> instead.");
    }
    return new CodecModel(ClassName.get(codec), !whole);
  }

  private static @Nullable TypeMirror stated(DeclaredField field) {
    List<Annotation.ClassLiteral> stated = field.annotation().classes("codec");
    return stated.isEmpty() || stated.get(0).type().getKind() == TypeKind.VOID
        ? null
        : stated.get(0).type();
  }

  /** Returns the {@code T} of the type's {@code Codec<T>}, or null if it has none. */
  private @Nullable TypeMirror handledType(TypeMirror type) {
    if (TypeFacts.is(type, RuntimeTypes.CODEC)) {
      List<? extends TypeMirror> arguments = ((DeclaredType) type).getTypeArguments();
      return arguments.isEmpty() ? null : arguments.get(0);
    }
    if (type.getKind() == TypeKind.DECLARED) {
      for (TypeMirror supertype : compilation.types().directSupertypes(type)) {
        TypeMirror handled = handledType(supertype);
        if (handled != null) {
          return handled;
        }
      }
    }
    return null;
  }

  private boolean canConstruct(TypeElement codec, String packageName) {
    boolean inner =
        codec.getNestingKind().isNested() && !codec.getModifiers().contains(Modifier.STATIC);
    return !inner
        && !codec.getModifiers().contains(Modifier.ABSTRACT)
        && codec.getTypeParameters().isEmpty()
        && ElementFilter.constructorsIn(codec.getEnclosedElements()).stream()
            .anyMatch(
                constructor ->
                    constructor.getParameters().isEmpty()
                        && TypeFacts.isVisible(constructor, packageName)
                        && throwsOnlyUnchecked(constructor));
  }

  private boolean throwsOnlyUnchecked(ExecutableElement constructor) {
    return constructor.getThrownTypes().stream()
        .allMatch(
            type ->
                compilation.isSubtype(type, RuntimeException.class)
                    || compilation.isSubtype(type, Error.class));
  }

  private TypeMirror boxed(TypeMirror type) {
    return type.getKind().isPrimitive()
        ? compilation.types().boxedClass((PrimitiveType) type).asType()
        : type;
  }

  private @Nullable CodecModel refuse(DeclaredField field, TypeMirror codec, String problem) {
    problems.add(
        field.site(), Fault.CODEC, "The codec of " + field.label() + ", " + codec + ", " + problem);
    return null;
  }
}
