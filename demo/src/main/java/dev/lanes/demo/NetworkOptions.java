package dev.lanes.demo;

import dev.lanes.demo.online.Host;
import java.net.InetAddress;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options for playing the balls over a network. */
final class NetworkOptions {
  private static final int MAX_PORT = 65_535;
  private static final int MAX_DELAY = 1000;

  @Option(
      names = "--serve",
      paramLabel = "PORT",
      description = "Mirror the balls to clients, on a UDP port (0 picks one).")
  @Nullable Integer serve;

  @Option(
      names = "--join",
      paramLabel = "PORT",
      description = "Show the balls of the server on that port.")
  @Nullable Integer join;

  @Option(
      names = "--address",
      paramLabel = "HOST",
      description = "Serve on, or join, this address (default: loopback). Nothing is encrypted.")
  InetAddress address = InetAddress.getLoopbackAddress();

  @Option(
      names = "--players",
      paramLabel = "N",
      description = "Serve once N clients have joined (default: 0).")
  int players;

  @Option(
      names = "--loss",
      paramLabel = "PERCENT",
      description = "Lose this much of what this end sends.")
  double loss;

  @Option(
      names = "--delay",
      paramLabel = "MS",
      description = "Delay what this end sends by about this much.")
  int delay;

  boolean isOn() {
    return serve != null || join != null;
  }

  @Nullable String problem(Options options) {
    if (!isOn()) {
      boolean isTuned = players != 0 || loss != 0 || delay != 0 || !address.isLoopbackAddress();
      return isTuned
          ? "--address, --players, --loss and --delay need --serve or --join. Add one."
          : null;
    }
    if (serve != null && join != null) {
      return "--serve and --join don't go together. Run one process for each.";
    }
    if (options.game != GameKind.BALLS || options.inspect != null || options.edit != null) {
      return "--serve and --join are for the balls, with no --inspect or --edit. Drop those.";
    }
    if (join != null
        && (options.load != null
            || options.entities != null
            || options.save != null
            || players != 0)) {
      return "--load, --save, --entities and --players are for the server. Drop them from --join.";
    }
    return Stream.of(
            outside("--serve", serve, 0, MAX_PORT),
            outside("--join", join, 1, MAX_PORT),
            outside("--players", players, 0, Host.MAX_PLAYERS),
            outside("--loss", loss, 0, 100),
            outside("--delay", delay, 0, MAX_DELAY))
        .filter(problem -> !problem.isEmpty())
        .findFirst()
        .orElse(null);
  }

  private static String outside(String name, @Nullable Number value, int least, int most) {
    return value == null || (value.doubleValue() >= least && value.doubleValue() <= most)
        ? ""
        : "%s must be from %s to %s, not %s.".formatted(name, least, most, value);
  }
}
