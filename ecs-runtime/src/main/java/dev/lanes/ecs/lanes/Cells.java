package dev.lanes.ecs.lanes;

/** Rows whose shaped columns each keep one row's elements side by side. */
public interface Cells {
  /** Copies elements within one row's cell. The ranges may overlap. */
  void moveElements(int column, int row, int from, int to, int count);

  /** Makes elements of one row's cell zero or null. */
  void clearElements(int column, int row, int from, int to);
}
