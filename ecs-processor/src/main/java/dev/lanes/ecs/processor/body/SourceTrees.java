package dev.lanes.ecs.processor.body;

import com.sun.source.util.Trees;
import java.lang.reflect.Field;
import javax.annotation.processing.ProcessingEnvironment;
import org.jspecify.annotations.Nullable;

/** Finds javac's trees. */
final class SourceTrees {
  private SourceTrees() {}

  /** Returns null under a compiler that has none. */
  static @Nullable Trees of(ProcessingEnvironment environment) {
    try {
      return Trees.instance(environment);
    } catch (IllegalArgumentException notJavacs) {
      return delegate(environment) instanceof ProcessingEnvironment inner ? of(inner) : null;
    }
  }

  /** Gradle wraps javac's environment for an incremental build, and has no way to ask for it. */
  private static @Nullable Object delegate(ProcessingEnvironment wrapper) {
    try {
      Field field = wrapper.getClass().getDeclaredField("delegate");
      return field.trySetAccessible() ? field.get(wrapper) : null;
    } catch (ReflectiveOperationException none) {
      return null;
    }
  }
}
