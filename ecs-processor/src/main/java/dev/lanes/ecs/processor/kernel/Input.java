package dev.lanes.ecs.processor.kernel;

import com.palantir.javapoet.ClassName;
import dev.lanes.ecs.annotations.DType;
import dev.lanes.ecs.processor.body.Type;
import dev.lanes.ecs.processor.model.RuntimeTypes;
import dev.lanes.ecs.processor.model.SystemModel.Parameter;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An argument of a kernel. */
public sealed interface Input {
  /** Says of each row whether a sparse component lets the system visit it. */
  Lane GATE = new Lane(RuntimeTypes.BATCH, "gate", List.of(), DType.BOOL);

  /** An element for each row. */
  sealed interface Array extends Input {
    DType dtype();
  }

  /** One of a pool's arrays, by the method that gives it. */
  record Lane(ClassName component, String accessor, List<Integer> indexes, DType dtype)
      implements Array {}

  /**
   * A component of the entity that each row names.
   *
   * @param handle a {@link Lane} or a {@link Uniform}
   */
  record Reach(ClassName component, Input handle) {}

  /** What is copied from other entities before each call. It starts at the call's first row. */
  sealed interface Gathered extends Array {
    Reach reach();
  }

  /** A field of theirs. For an entity that lacks the component, it may hold anything. */
  record Far(Reach reach, Lane lane) implements Gathered {
    @Override
    public DType dtype() {
      return lane.dtype();
    }
  }

  /** Whether they have the component, as one of these constants. */
  record Found(Reach reach) implements Gathered {
    public static final int MISSING = 0;
    public static final int COPIED = 1;

    /** The call itself writes to it, at or before the row that reads it. */
    public static final int OUTDATED = 2;

    @Override
    public DType dtype() {
      return DType.INT32;
    }
  }

  /** A tracked component's bit for each row. */
  record Marks(ClassName component) implements Input {}

  /**
   * A number that is the same for every row. It is read again after each escape, which may have
   * changed it. A boolean is 0 or 1, and an enum is its code.
   */
  record Uniform(Kind kind, Source source) implements Input {}

  /** Where a {@link Uniform} is read. */
  sealed interface Source {}

  /** A singleton's field. */
  record Cell(Lane lane) implements Source {}

  /** A parameter, or a member of the record that it is. */
  record Passed(Type type, Parameter parameter, @Nullable String member) implements Source {}

  /** A field of the system's class, or of its receiver. */
  record Field(Type type, String name, boolean isStatic) implements Source {}
}
