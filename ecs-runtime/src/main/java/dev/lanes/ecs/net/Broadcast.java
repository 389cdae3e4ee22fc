package dev.lanes.ecs.net;

/**
 * What all of a replicator's viewers share, which is fixed once the first connects.
 *
 * @param greeting the settings that a client is sent
 */
record Broadcast(Layouts layouts, Shadow shadow, BitWriter greeting, int packetSize) {
  /** The most that a packet takes besides the greeting and one record or piece. */
  private static final int OVERHEAD_BYTES = 56;

  /** Returns the most bytes of a record or a piece, which then fits any packet. */
  int room() {
    return packetSize - OVERHEAD_BYTES - greeting.bytes();
  }
}
