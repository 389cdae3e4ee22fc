package dev.lanes.ecs.spi;

import dev.lanes.ecs.lanes.LaneSet;

/**
 * One component of an entity that is being drafted, field by field. For a generated spawner.
 *
 * @param <P> the generated pool
 */
public final class DraftRow<P> {
  private final LaneSet<P> defaults;
  private final LaneSet<P> values;
  private final LaneSet<P> target;

  /** Makes one that is copied to a spawner's rows. */
  public DraftRow(ComponentBinding<?, P> component, Draft<P> target) {
    defaults = LaneSet.defaults(component);
    values = defaults.blank(1);
    this.target = (LaneSet<P>) target;
  }

  /** Returns the pool whose row 0 holds it, which is always the same. */
  public P pool() {
    return values.pool();
  }

  /** Gives it the component's defaults. */
  public void reset() {
    values.copyRow(defaults, 0, 0);
  }

  /** Writes it to one of the spawner's rows. */
  public void copyTo(int row) {
    target.copyRow(values, 0, row);
  }
}
