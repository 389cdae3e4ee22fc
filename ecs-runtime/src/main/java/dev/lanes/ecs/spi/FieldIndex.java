package dev.lanes.ecs.spi;

import java.util.function.LongConsumer;
import java.util.function.LongFunction;
import java.util.function.LongUnaryOperator;
import org.jspecify.annotations.Nullable;

/** Finds the entities whose indexed field has a value. For generated code. */
@SuppressWarnings("exports") // JSpecify: see module-info
public interface FieldIndex {
  /** Makes the indexes of one component in one world. */
  interface Source {
    /** Returns a new index of a field, which a function reads by {@code Entity.bits()}. */
    FieldIndex indexNumbers(LongUnaryOperator field);

    /** As {@link #indexNumbers}. */
    FieldIndex indexStrings(LongFunction<@Nullable String> field);
  }

  /** Returns the match with the lowest index, or 0. */
  long find(long value);

  /** As {@link #find(long)}. */
  long find(@Nullable String value);

  /** Visits those that match now, by rising index. */
  void forEach(long value, LongConsumer action);

  /** As {@link #forEach(long, LongConsumer)}. */
  void forEach(@Nullable String value, LongConsumer action);
}
