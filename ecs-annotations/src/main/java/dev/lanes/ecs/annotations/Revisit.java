package dev.lanes.ecs.annotations;

/** Which rows a system with {@link ForEach#changed} visits after a snapshot is restored. */
public enum Revisit {
  /**
   * {@link #UNSEEN} if it takes a ref, an access class that it writes, {@code Commands} or the
   * world, or returns a component; otherwise {@link #ALL}.
   */
  AUTO,
  /**
   * Those that it had yet to visit at the capture, so that a replay does what the first run did.
   */
  UNSEEN,
  /** Every row, so that what it keeps outside the world, such as sprites, catches up. */
  ALL
}
