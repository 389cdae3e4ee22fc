package dev.lanes.ecs.annotations;

/** How the elements of a shaped field are spread over arrays. */
public enum Layout {
  /** One array for each element, indexed by row. Loops over it vectorise. */
  LANES,
  /** One row-major array for the whole field. Suits a large shape such as an inventory. */
  ROWS
}
