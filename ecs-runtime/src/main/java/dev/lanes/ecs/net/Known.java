package dev.lanes.ecs.net;

/** What one viewer has been told of one place. Each number but the handles is a tick. */
final class Known {
  final int place;
  boolean isSeen;
  long handle;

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

  Known(int place) {
    this.place = place;
  }

  /** Returns whether the client may still have what was there before. */
  boolean isNew() {
    return acknowledged < since;
  }
}
