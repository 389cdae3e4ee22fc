package dev.lanes.ecs.net;

import java.io.IOException;

/** Says why a packet or an acknowledgement was refused. Nothing has changed, so carry on. */
public final class PacketException extends IOException {
  private static final long serialVersionUID = 1;

  PacketException(String problem) {
    super("Refused a packet: " + problem);
  }

  /** For bytes that have the right checksum, but that Lanes would never have written. */
  static PacketException malformed(String problem) {
    return new PacketException(problem + ". Lanes did not write it, so disconnect its sender.");
  }
}
