package dev.lanes.ecs.processor.kernel;

import dev.lanes.ecs.processor.model.ComponentModel;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What an expression comes to, for all the rows of a block. */
sealed interface Value permits Term, Value.Tuple, Value.Cursor, Value.Access, Value.Other {
  /** A record or an array, which is never made. */
  record Tuple(List<Value> parts) implements Value {}

  /**
   * A ref or a view.
   *
   * @param reach null if it is of the row's own entity
   */
  record Cursor(ComponentModel component, Input.@Nullable Reach reach) implements Value {}

  /** An access class of the system's own world. */
  record Access(ComponentModel component) implements Value {}

  /** The values that have no parts. */
  enum Other implements Value {
    /** Of a record, an array, a ref or a view. */
    NULL,
    /** It can be handed on, but a row that uses it escapes. */
    UNKNOWN
  }
}
