package dev.lanes.ecs.spi;

import dev.lanes.ecs.base.Stale;
import java.util.function.IntSupplier;

/** Checks that a record's annotations are those that generated code was compiled against. */
public final class Stamps {
  private Stamps() {}

  /**
   * Refuses a record whose stamp has changed or is gone.
   *
   * @param current gives the stamp that was generated along with the record's own class
   */
  public static void require(String record, int compiled, IntSupplier current) {
    try {
      if (current.getAsInt() == compiled) {
        return;
      }
    } catch (NoClassDefFoundError gone) {
      // It no longer has any annotation, or was built without the processor.
    }
    throw Stale.refusal("The fields of " + record + " or their annotations have changed");
  }
}
