package dev.lanes.ecs.net;

/** What one viewer has been told of a place at which it may be behind. */
final class Known {
  final int place;
  boolean isSeen;

  /** The entity that left sight at {@link #since}, or 0. */
  long former;

  /** When it came into sight, left it, or became another entity. */
  long since;

  /** When anything that the viewer needs last changed. */
  long changed;

  /** When an entity that it names last came into sight or left it. */
  long referencesChanged;

  long sent;
  long acknowledged;

  /** Whether a record that is too large for a packet is waiting, or on its way in pieces. */
  boolean isInPieces;

  /** Whether the client has caught up. Only old packets then still refer to it. */
  boolean isClosed;

  /** Takes a tick as of which the client is up to date. */
  Known(int place, boolean isSeen, long tick) {
    this.isSeen = isSeen;
    since = tick;
    acknowledged = tick;
    this.place = place;
  }

  /** Returns whether the client may still have what was there before. */
  boolean isNew() {
    return acknowledged < since;
  }
}
