package dev.lanes.demo;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The command line. An option that is null was not given. */
@Command(
    name = "java -jar demo.jar",
    description = "Four small games on the Lanes entity component system.%n",
    footer = {
      "%nIn the window: click spawns, right click despawns, F5 saves, F6 loads.",
      "In a duel or a horde, holding R rewinds. In a horde, a click leads the hero and P pauses.",
      "With java --add-modules jdk.incubator.vector, it says which systems ran on kernels.",
      "The last line printed is entities=N checksum=HEX, over the saved state."
    },
    abbreviateSynopsis = true,
    sortOptions = false)
final class Options {
  static final int DEFAULT_HEADLESS_TICKS = 600;

  @Option(
      names = "--game",
      paramLabel = "GAME",
      description = "One of ${COMPLETION-CANDIDATES} (default: ${DEFAULT-VALUE}).")
  GameKind game = GameKind.BALLS;

  @Option(names = "--headless", description = "Run at full speed with no window.")
  boolean headless;

  @Option(
      names = "--entities",
      paramLabel = "N",
      description =
          "Start with N balls (default: 400), ships (default: 24) or enemies (default: 20000).")
  @Nullable Integer entities;

  @Option(
      names = "--ticks",
      paramLabel = "T",
      description =
          "End after T ticks, 60 to a second of play (default: when the window is closed, or "
              + DEFAULT_HEADLESS_TICKS
              + " with no window).")
  @Nullable Long ticks;

  @Option(
      names = "--seed",
      paramLabel = "S",
      description =
          "Seed for new balls, ships or enemies, or a duel's inputs (default: ${DEFAULT-VALUE}).")
  long seed = 1;

  @Option(names = "--load", paramLabel = "FILE", description = "Start from a save.")
  @Nullable Path load;

  @Option(
      names = "--save",
      paramLabel = "FILE",
      description = "Save at the end. F5 and F6 then use FILE, not GAME.json.")
  @Nullable Path save;

  @Option(names = "--png", paramLabel = "FILE", description = "Draw the arena to FILE at the end.")
  @Nullable Path png;

  @Option(
      names = "--inspect",
      paramLabel = "PORT",
      description =
          "Serve the inspector on PORT (0 picks one). Headless, play in real time until stopped.")
  @Nullable Integer inspect;

  @Option(
      names = "--edit",
      paramLabel = "FILE",
      description =
          "Open FILE in the level editor, whose Play button starts the game on it. If there is no"
              + " FILE, it starts as a new game.")
  @Nullable Path edit;

  @Mixin NetworkOptions network = new NetworkOptions();

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      description = "Show this help.")
  boolean help;

  /** Returns what is wrong with the options as a whole, or null. */
  @Nullable String problem() {
    if (entities != null && game == GameKind.DUEL) {
      return "--entities doesn't apply to a duel, which has two ships. Drop it.";
    }
    if (entities != null && (entities < 0 || entities > game.maxCount)) {
      return "--entities must be from 0 to " + game.maxCount + ", not " + entities + ".";
    }
    if (inspect != null && (inspect < 0 || inspect > 65_535)) {
      return "--inspect must be from 0 to 65535, not " + inspect + ".";
    }
    if (edit != null && (load != null || game == GameKind.DUEL)) {
      return "--edit doesn't go with --load, or with a duel. Drop one.";
    }
    if (ticks != null && ticks < 0) {
      return "--ticks must be 0 or more, not " + ticks + ".";
    }
    if (load != null && entities != null) {
      return "--load and --entities don't go together: a save has its own " + game + ". Drop one.";
    }
    if (isSameFile(edit, save)) {
      return "--save would overwrite the level " + edit + ". Give the save another name.";
    }
    if (isSameFile(png, save) || isSameFile(png, load) || isSameFile(png, edit)) {
      return "--png would overwrite the save " + png + ". Give the picture another name.";
    }
    return network.problem(this);
  }

  private static boolean isSameFile(@Nullable Path a, @Nullable Path b) {
    return a != null
        && b != null
        && a.toAbsolutePath().normalize().equals(b.toAbsolutePath().normalize());
  }
}
