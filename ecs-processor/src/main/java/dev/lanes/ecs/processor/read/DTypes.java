package dev.lanes.ecs.processor.read;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import dev.lanes.ecs.annotations.DType;
import dev.lanes.ecs.processor.model.DTypeRules;
import dev.lanes.ecs.processor.model.RuntimeTypes;
import java.util.Arrays;
import java.util.List;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** Finds a field's dtype, and checks a stated one against the Java type. */
final class DTypes {
  private DTypes() {}

  /** Returns the dtype, or null for a nested record. It means nothing after a problem. */
  static @Nullable DType resolve(DeclaredField field, TypeMirror element, Problems problems) {
    DType stated = field.annotation().constant("dtype", DType.AUTO);
    String unsupported =
        stated == DType.OBJECT && isReference(element) ? null : unsupported(element);
    if (unsupported != null) {
      problems.add(
          field.site(),
          Fault.UNSUPPORTED_TYPE,
          field.label() + " has type " + element + ", which lanes cannot hold. " + unsupported);
      return null;
    }
    if (stated == DType.AUTO) {
      return natural(element);
    }
    List<DType> allowed =
        Arrays.stream(DType.values()).filter(dtype -> holds(element, dtype)).toList();
    if (!allowed.contains(stated)) {
      problems.add(
          field.site(),
          Fault.DTYPE,
          field.label()
              + " has dtype "
              + stated
              + ", which its Java type "
              + element
              + " cannot hold. Change the type, leave the dtype out, or use one of "
              + allowed
              + ".");
    }
    return stated;
  }

  private static boolean holds(TypeMirror element, DType dtype) {
    if (dtype == DType.AUTO) {
      return false;
    }
    return isReference(element)
        ? dtype == DType.OBJECT || dtype == natural(element)
        : DTypeRules.of(dtype).primitives().contains(TypeName.get(element));
  }

  /** Returns the remedy for a type that has no lanes, or null for one that has. */
  private static @Nullable String unsupported(TypeMirror element) {
    if (element.getKind() == TypeKind.CHAR) {
      return "Use a String, or an int with @Field(dtype = DType.UINT16).";
    }
    if (TypeName.get(element).isBoxedPrimitive()) {
      return "Use the primitive type or, if it must be null at times, @Field(dtype = DType.OBJECT).";
    }
    TypeElement declared = TypeFacts.declaration(element);
    if (declared != null && Records.is(declared) && !declared.getTypeParameters().isEmpty()) {
      return "Nest a record that is not generic, or keep it whole with @Field(dtype = DType.OBJECT).";
    }
    return null;
  }

  private static @Nullable DType natural(TypeMirror element) {
    return switch (element.getKind()) {
      case BOOLEAN -> DType.BOOL;
      case BYTE -> DType.INT8;
      case SHORT -> DType.INT16;
      case INT -> DType.INT32;
      case LONG -> DType.INT64;
      case FLOAT -> DType.FLOAT32;
      case DOUBLE -> DType.FLOAT64;
      default -> naturalForReference(element);
    };
  }

  private static @Nullable DType naturalForReference(TypeMirror element) {
    if (TypeFacts.is(element, ClassName.get(String.class))) {
      return DType.STRING;
    }
    if (TypeFacts.is(element, RuntimeTypes.ENTITY)) {
      return DType.ENTITY;
    }
    TypeElement declared = TypeFacts.declaration(element);
    if (declared != null && Records.is(declared)) {
      return null;
    }
    return declared != null && declared.getKind() == ElementKind.ENUM ? DType.ENUM : DType.OBJECT;
  }

  private static boolean isReference(TypeMirror type) {
    return !type.getKind().isPrimitive();
  }
}
