package dev.lanes.ecs.spi;

/** What generated accessors need of one component's rows, besides their values. */
public interface Rows {
  /** Returns the saved name of the component. */
  String componentName();

  /** Returns the bits of the entity that a row is for, or 0 if it has no handle yet. */
  long entityAt(int row);
}
