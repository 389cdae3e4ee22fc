package dev.lanes.ecs.processor.model;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A {@code @ForEach} method.
 *
 * @param isOverloaded whether its type has another method of this name, which a call could pick
 * @param isVarargs whether the generated method can end in varargs as this one does
 * @param required every component that an entity needs, from the signature and from {@code with}
 * @param returned the component that is written back, if any
 */
public record SystemModel(
    String name,
    boolean isStatic,
    boolean isOverloaded,
    boolean isVarargs,
    List<Parameter> parameters,
    List<ClassName> required,
    List<ClassName> without,
    List<ClassName> anyOf,
    @Nullable ClassName returned,
    List<TypeName> thrown) {

  /** Where a parameter's value comes from. */
  public enum Role {
    REF,
    VIEW,
    RECORD,
    ENTITY,
    WORLD,
    PASSED
  }

  /**
   * A parameter.
   *
   * @param component the component of a ref, view or record
   * @param optional whether it is {@code @Maybe}
   */
  public record Parameter(
      String name, TypeName type, Role role, @Nullable ClassName component, boolean optional) {}

  public List<Parameter> passed() {
    return parameters.stream().filter(parameter -> parameter.role() == Role.PASSED).toList();
  }
}
