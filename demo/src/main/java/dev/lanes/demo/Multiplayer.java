package dev.lanes.demo;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.lanes.demo.game.Game;
import dev.lanes.demo.online.Guest;
import dev.lanes.demo.online.Host;
import dev.lanes.demo.online.Online;
import dev.lanes.demo.online.Udp;
import dev.lanes.demo.play.Playable;
import dev.lanes.demo.view.GameWindow;
import dev.lanes.demo.view.Session;
import dev.lanes.ecs.save.SaveException;
import java.io.IOException;
import java.io.PrintStream;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.util.concurrent.locks.LockSupport;

/** Runs {@code --serve} or {@code --join}. */
final class Multiplayer {
  private Multiplayer() {}

  /** Plays in real time, and returns the balls as they are at the end. */
  static Game play(Game start, Options options, boolean hasWindow, PrintStream out)
      throws IOException {
    NetworkOptions network = options.network;
    try (Udp udp = new Udp(localAddress(network), network.loss / 100, network.delay)) {
      long ticks = requireNonNullElse(options.ticks, Long.MAX_VALUE);
      Online end;
      if (network.join == null) {
        end = new Host(start, udp, network.players, ticks);
        out.println("Serving on port " + udp.port());
      } else {
        end = new Guest(udp, new InetSocketAddress(network.address, network.join), ticks);
        out.println(end.scoreLine());
      }
      if (hasWindow) {
        Path saveFile = requireNonNullElse(options.save, Path.of(options.game + ".json"));
        GameWindow.play(
            new Session(end, Multiplayer::refuseLoad, Long.MAX_VALUE, saveFile, options.seed));
      } else {
        playHeadless(end);
      }
      if (end instanceof Guest guest && guest.problem() != null) {
        throw new IOException(requireNonNull(guest.problem()));
      }
      out.println("digest=" + Long.toHexString(end.digest()));
      return end.game();
    }
  }

  private static InetSocketAddress localAddress(NetworkOptions network) {
    return network.serve != null || network.address.isLoopbackAddress()
        ? new InetSocketAddress(network.address, requireNonNullElse(network.serve, 0))
        : new InetSocketAddress(0);
  }

  private static void playHeadless(Online end) {
    while (!end.isOver() && !Thread.currentThread().isInterrupted()) {
      long due = System.nanoTime() + 1_000_000_000 / Playable.TICKS_PER_SECOND;
      end.tick();
      LockSupport.parkNanos(due - System.nanoTime());
    }
  }

  private static Playable refuseLoad(Path file) throws SaveException {
    throw new SaveException(
        "A shared game cannot load " + file + ". Start the server with --load.");
  }
}
