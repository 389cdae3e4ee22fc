package dev.lanes.ecs.processor.model;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import dev.lanes.ecs.annotations.Revisit;
import dev.lanes.ecs.annotations.Trait;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A {@code @ForEach} method.
 *
 * @param isOverloaded whether its type has another method of this name, which a call could pick
 * @param isVarargs whether the generated method can end in varargs as this one does
 * @param required every component that an entity needs, from the signature and from {@code with}
 * @param filtersRows whether it asks for changes or relations, so that it skips some rows
 * @param sparse the sparse components that it names or reaches
 * @param returned the component that is written back, if any
 * @param components those of its refs, views and records, and the one that it returns
 * @param reached the components of entities that its access classes reach
 * @param needsKernel whether it is an error for it to have none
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
    List<ClassName> changed,
    Revisit afterRestore,
    boolean filtersRows,
    List<ClassName> sparse,
    boolean isParallel,
    Worlds worlds,
    Sharing sharing,
    @Nullable ClassName returned,
    List<TypeName> thrown,
    List<ComponentModel> components,
    List<ComponentModel> reached,
    boolean needsKernel,
    @Nullable ClassName event,
    boolean replays,
    boolean takesTurns) {

  /** Where a parameter's value comes from. */
  public enum Role {
    REF,
    VIEW,
    RECORD,
    ENTITY,
    /** The current entity's bits. */
    SELF,
    SENDER,
    /** It is passed, but by a generated method if the caller leaves it out. */
    SPAWNER,
    WORLD,
    COMMANDS,
    RESOURCE,
    ACCESS,
    LINKS,
    PASSED
  }

  /**
   * A parameter.
   *
   * @param component the component of a ref, view or record
   * @param reached the component or relation of an access class, or of {@code Links}
   * @param optional whether it is {@code @Maybe}
   * @param isReusable whether it is a ref or view that a loop can keep, as none of the first
   *     release is
   */
  public record Parameter(
      String name,
      TypeName type,
      Role role,
      @Nullable ClassName component,
      @Nullable ClassName reached,
      boolean optional,
      boolean isSingleton,
      boolean isReusable) {
    /** Returns whether the loop needs the world to supply it. */
    public boolean needsWorld() {
      return isSingleton || reached != null || role == Role.WORLD || role == Role.RESOURCE;
    }

    public TypeName rawType() {
      return erase(type);
    }

    private static TypeName erase(TypeName type) {
      if (type instanceof ArrayTypeName array) {
        return ArrayTypeName.of(erase(array.componentType()));
      }
      return type instanceof ParameterizedTypeName generic ? generic.rawType() : type;
    }
  }

  /** Returns whether a sparse component decides which rows it visits. */
  public boolean filtersBySparse() {
    return Stream.of(required, without, anyOf).flatMap(List::stream).anyMatch(sparse::contains);
  }

  /** Returns whether it reads or writes a sparse component of the entity that it visits. */
  public boolean takesSparse() {
    return components.stream().anyMatch(component -> component.is(Trait.SPARSE));
  }

  public boolean takes(Role role) {
    return parameters.stream().anyMatch(parameter -> parameter.role() == role);
  }

  /** Returns whether it makes calls that wait for its end. */
  public boolean isBuffered() {
    return takes(Role.COMMANDS) || takes(Role.SENDER);
  }

  /**
   * Returns whether it also gets methods that leave out its spawners. Those would clash with an
   * overload, or be ambiguous with variable arguments.
   */
  public boolean injectsSpawners() {
    return takes(Role.SPAWNER) && !isOverloaded && !isVarargs;
  }

  /** Returns whether every row counts as changed for it after a restore. */
  public boolean revisitsAll() {
    return !changed.isEmpty()
        && (afterRestore == Revisit.AUTO ? !writesToWorld() : afterRestore == Revisit.ALL);
  }

  private boolean writesToWorld() {
    return returned != null
        || takes(Role.REF)
        || takes(Role.WORLD)
        || isBuffered()
        || parameters.stream()
            .anyMatch(p -> p.reached() != null && sharing.writes().contains(p.reached()));
  }

  /** Returns the parameter that a schedule fills with its time step, if any. */
  public @Nullable Parameter timeStep() {
    return passed().stream()
        .filter(
            p ->
                p.name().equals("dt")
                    && List.of(TypeName.FLOAT, TypeName.DOUBLE).contains(p.type()))
        .findFirst()
        .orElse(null);
  }

  public List<Parameter> passed() {
    return parameters.stream()
        .filter(parameter -> parameter.role() == Role.PASSED || parameter.role() == Role.SPAWNER)
        .toList();
  }
}
