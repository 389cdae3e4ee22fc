package dev.lanes.ecs.processor.model;

import com.palantir.javapoet.TypeName;
import dev.lanes.ecs.annotations.DType;
import java.util.ArrayList;
import java.util.List;

/** A getter and setter pair that views, refs and access classes offer for a field. */
public record Accessor(Node node, Form form) {
  /** What the pair reads and writes. */
  public enum Form {
    /** A scalar or nested record, or one element of an array of them. */
    ELEMENT,
    /** A copy of a whole array. */
    ARRAY,
    /** An {@code Entity} as a {@code long}. */
    BITS
  }

  public static List<Accessor> of(Node node) {
    List<Accessor> accessors = new ArrayList<>();
    accessors.add(new Accessor(node, Form.ELEMENT));
    if (node.field().dtype() == DType.ENTITY && !node.field().elementType().isPrimitive()) {
      accessors.add(new Accessor(node, Form.BITS));
    }
    if (node.hasOwnShape()) {
      accessors.add(new Accessor(node, Form.ARRAY));
    }
    return accessors;
  }

  public String getter() {
    return form == Form.BITS ? node.accessor() + "Bits" : node.accessor();
  }

  public String setter() {
    return node.setter();
  }

  /** Returns how many {@code int} indexes both methods take. */
  public int indexCount() {
    return (form == Form.ARRAY ? node.outerShape() : node.fullShape()).size();
  }

  public TypeName valueType() {
    return switch (form) {
      case ELEMENT -> node.field().elementType();
      case ARRAY -> node.field().type();
      case BITS -> TypeName.LONG;
    };
  }

  /** Returns whether its getter is this name with no index. */
  public boolean takesName(String name) {
    return indexCount() == 0 && getter().equals(name);
  }
}
