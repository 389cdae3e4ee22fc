package dev.lanes.demo;

import dev.lanes.demo.duel.Duel;
import dev.lanes.demo.duel.Peer;
import dev.lanes.ecs.AnyWorld;
import java.io.PrintStream;
import java.util.Locale;

/** Tells whether the peers of a duel ended in the same state as a straight run. */
final class Verdict {
  private Verdict() {}

  /** Prints the checksums once every input has arrived, and any difference as an error. */
  static boolean agrees(Duel duel, PrintStream out, PrintStream err) {
    duel.settle();
    AnyWorld straight = duel.straightRun();
    boolean agrees = true;
    for (Peer peer : duel.peers()) {
      long checksum = peer.world().checksum();
      out.printf(
          Locale.ROOT,
          "peer=%s rollbacks=%d replayed=%d checksum=%016x%n",
          peer.side(),
          peer.rollbacks(),
          peer.replayed(),
          checksum);
      if (checksum != straight.checksum()) {
        agrees = false;
        err.println(
            "Peer "
                + peer.side()
                + " differs from a straight run at "
                + peer.world().diff(straight).orElseThrow());
      }
    }
    out.printf("straight run checksum=%016x%n", straight.checksum());
    return agrees;
  }
}
