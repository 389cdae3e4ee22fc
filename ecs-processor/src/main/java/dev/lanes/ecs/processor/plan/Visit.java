package dev.lanes.ecs.processor.plan;

import com.palantir.javapoet.ClassName;
import dev.lanes.ecs.processor.kernel.Kernel;
import dev.lanes.ecs.processor.model.SystemModel.Parameter;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a loop does with one archetype, or one batch. */
public sealed interface Visit {
  /** Returns the row loops that it can come to. */
  Stream<Rows> rowLoops();

  /** Goes one way if the archetype has an optional component, and the other if not. */
  record Fork(Parameter optional, Visit present, Visit absent) implements Visit {
    @Override
    public Stream<Rows> rowLoops() {
      return Stream.concat(present.rowLoops(), absent.rowLoops());
    }
  }

  /**
   * A row loop.
   *
   * @param name what its method is called, unless that is taken
   * @param written where the returned record goes
   * @param kernel its SIMD form, if it has one
   */
  record Rows(
      String name,
      RowSource source,
      List<Binding> bindings,
      @Nullable Pool written,
      @Nullable Kernel kernel)
      implements Visit {
    @Override
    public Stream<Rows> rowLoops() {
      return Stream.of(this);
    }

    public List<Pool> pools() {
      return Stream.concat(
              bindings.stream().flatMap(binding -> Stream.ofNullable(binding.pool())),
              Stream.ofNullable(written))
          .toList();
    }

    public Pool poolOf(ClassName component) {
      return pools().stream()
          .filter(pool -> pool.component().equals(component))
          .findFirst()
          .orElseThrow();
    }

    public List<Pool> poolsFromCaller() {
      return pools().stream().filter(pool -> pool.origin() == Pool.Origin.CALLER).toList();
    }
  }
}
