package dev.lanes.ecs.processor.read;

import dev.lanes.ecs.annotations.DType;
import java.util.Collections;
import java.util.List;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** Checks a field's shape against its Java type. */
final class Shapes {
  private Shapes() {}

  /**
   * Returns the type of one element; after a problem, the likeliest one, to find further faults.
   */
  static TypeMirror elementType(DeclaredField field, Problems problems) {
    String problem = problem(field);
    if (problem != null) {
      problems.add(field.site(), Fault.SHAPE, field.label() + " " + problem);
    }
    int depth = depth(field.type());
    TypeMirror element = field.type();
    for (int i = 0; i < (isOpaque(field) ? Math.min(depth, shape(field).size()) : depth); i++) {
      element = ((ArrayType) element).getComponentType();
    }
    return element;
  }

  static boolean isValid(DeclaredField field) {
    return problem(field) == null;
  }

  private static @Nullable String problem(DeclaredField field) {
    List<Integer> shape = shape(field);
    int depth = depth(field.type());
    if (shape.stream().anyMatch(length -> length < 1)) {
      return "has shape " + shape + ", but a length must be at least 1. Change the shape.";
    }
    if (shape.size() == depth || (isOpaque(field) && shape.size() < depth)) {
      return null;
    }
    if (shape.isEmpty()) {
      String example = String.join(", ", Collections.nCopies(depth, "4"));
      return "is an array with no shape. Give its fixed length, as in @Field(shape = "
          + (depth == 1 ? example : "{" + example + "}")
          + "). For a length that varies, use @Field(dtype = DType.OBJECT) with a codec.";
    }
    return "has shape "
        + shape
        + ", which needs an array of "
        + shape.size()
        + (shape.size() == 1 ? " dimension" : " dimensions")
        + ", but its type is "
        + field.type()
        + ". Give one length for each [] of the type.";
  }

  private static List<Integer> shape(DeclaredField field) {
    return field.annotation().integers("shape");
  }

  private static boolean isOpaque(DeclaredField field) {
    return field.annotation().constant("dtype", DType.AUTO) == DType.OBJECT;
  }

  private static int depth(TypeMirror type) {
    return type.getKind() == TypeKind.ARRAY ? 1 + depth(((ArrayType) type).getComponentType()) : 0;
  }
}
