package dev.lanes.demo;

import static java.util.Objects.requireNonNullElse;

import dev.lanes.demo.duel.Duel;
import dev.lanes.demo.game.Game;
import dev.lanes.demo.play.Gate;
import dev.lanes.demo.play.Inspection;
import dev.lanes.demo.play.Playable;
import dev.lanes.demo.view.GameWindow;
import dev.lanes.demo.view.Session;
import dev.lanes.ecs.Kernels;
import dev.lanes.ecs.inspector.Inspector;
import dev.lanes.ecs.inspector.InspectorOption;
import dev.lanes.ecs.save.SaveException;
import java.io.IOException;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletionException;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.locks.LockSupport;
import picocli.CommandLine;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.ParameterException;

/** Runs the demo, in a window if it can. */
public final class Main {
  private final Options options;
  private final PrintStream out;
  private volatile boolean isPlaying;

  private Main(Options options, PrintStream out) {
    this.options = options;
    this.out = out;
  }

  /** Exits with 2 for bad options, and with 1 for any other failure. */
  public static void main(String[] args) {
    System.exit(run(System.out, System.err, args));
  }

  static int run(PrintStream out, PrintStream err, String... args) {
    Options options = new Options();
    CommandLine commandLine = new CommandLine(options).setExpandAtFiles(false);
    try {
      if (commandLine.parseArgs(args).isUsageHelpRequested()) {
        commandLine.usage(out);
        return ExitCode.OK;
      }
      String problem = options.problem();
      if (problem != null) {
        err.println(problem);
        return ExitCode.USAGE;
      }
      return new Main(options, out).play(err);
    } catch (ParameterException badOption) {
      err.println(badOption.getMessage() + ". See --help.");
      return ExitCode.USAGE;
    } catch (IOException | UncheckedIOException badFileOrPort) {
      err.println(badFileOrPort.getMessage());
    } catch (CompletionException windowFailure) {
      err.println("The window failed (" + windowFailure.getCause() + "). Try --headless.");
    } catch (OutOfMemoryError tooMany) {
      err.println("Out of memory. Use fewer entities, or give Java more with -Xmx.");
    }
    return ExitCode.SOFTWARE;
  }

  private int play(PrintStream err) throws IOException {
    Outputs.requireWritable(options.save);
    Outputs.requireWritable(options.png);
    Playable start = options.load != null ? options.game.load(options.load) : create();
    warmUpKernels();
    Playable end;
    if (options.network.isOn()) {
      end = Multiplayer.play((Game) start, options, hasWindow(), out);
    } else {
      end = options.edit == null ? playToEnd(start) : editAndPlay(options.edit, start);
    }
    if (end instanceof Duel duel && !Verdict.agrees(duel, out, err)) {
      return ExitCode.SOFTWARE;
    }
    if (options.save != null) {
      end.save(options.save);
    }
    if (options.png != null) {
      Outputs.writePng(end, options.png);
    }
    Kernels.paths()
        .forEach(
            (system, path) -> out.println(system + "=" + path.name().toLowerCase(Locale.ROOT)));
    out.println("entities=" + end.world().size() + " checksum=" + Outputs.checksum(end));
    return ExitCode.OK;
  }

  /** A loading screen. Without it, a game this small would take a while to earn its kernels. */
  private void warmUpKernels() {
    options.game.create(options.game.defaultCount, options.seed).tick();
    Kernels.warmUp();
  }

  private Playable playToEnd(Playable game) {
    boolean hasWindow = hasWindow();
    if (options.inspect == null) {
      return hasWindow ? playInWindow(game, Gate.OPEN) : playHeadless(game);
    }
    try (Inspection inspection =
        new Inspection(game, options.inspect, Views.of(options.game), out)) {
      return hasWindow ? playInWindow(game, inspection) : playInRealTime(game, inspection);
    }
  }

  private Playable create() {
    return options.game.create(
        requireNonNullElse(options.entities, options.game.defaultCount), options.seed);
  }

  /** Plays the level at each press of the editor's Play, or with a limit of ticks, at the first. */
  private Playable editAndPlay(Path level, Playable first) throws SaveException {
    if (Files.notExists(level)) {
      first.save(level);
    }
    BlockingQueue<Playable> requests = new LinkedBlockingQueue<>();
    List<InspectorOption> all = new ArrayList<>(Views.of(options.game));
    all.add(InspectorOption.onPlay(file -> request(file, requests)));
    Playable played = first;
    try (Inspector editor =
        Inspector.edit(first.world().schema(), level, all.toArray(InspectorOption[]::new))) {
      out.println("Editor: " + editor.url());
      do {
        Playable game = requests.take();
        isPlaying = true;
        played = playToEnd(game);
        isPlaying = false;
      } while (options.ticks == null);
    } catch (InterruptedException stopped) {
      Thread.currentThread().interrupt();
    }
    return played;
  }

  private void request(Path level, BlockingQueue<Playable> requests) {
    if (isPlaying) {
      throw new IllegalStateException("It is still being played. Close its window first.");
    }
    try {
      requests.add(options.game.load(level));
    } catch (SaveException unplayable) {
      throw new UncheckedIOException(unplayable.getMessage(), unplayable);
    }
  }

  private boolean hasWindow() {
    if (options.headless) {
      System.setProperty("java.awt.headless", "true");
      return false;
    }
    if (!GameWindow.canOpen()) {
      out.println("No display that this Java can use, so running headless.");
      return false;
    }
    return true;
  }

  private Playable playInWindow(Playable game, Gate gate) {
    long ticks = requireNonNullElse(options.ticks, Long.MAX_VALUE);
    Path saveFile = requireNonNullElse(options.save, Path.of(options.game + ".json"));
    Session session = new Session(game, options.game, ticks, saveFile, options.seed);
    session.setGate(gate);
    GameWindow.play(session);
    return session.game();
  }

  private Playable playInRealTime(Playable game, Gate gate) {
    long ticksLeft = requireNonNullElse(options.ticks, Long.MAX_VALUE);
    while (ticksLeft > 0 && !Thread.currentThread().isInterrupted()) {
      long due = System.nanoTime() + 1_000_000_000 / Playable.TICKS_PER_SECOND;
      if (gate.pass(game, game::tick)) {
        ticksLeft--;
      }
      LockSupport.parkNanos(due - System.nanoTime());
    }
    return game;
  }

  private Playable playHeadless(Playable game) {
    long ticks = requireNonNullElse(options.ticks, (long) Options.DEFAULT_HEADLESS_TICKS);
    long start = System.nanoTime();
    for (long tick = 0; tick < ticks; tick++) {
      game.tick();
    }
    if (ticks > 0) {
      double millis = (System.nanoTime() - start) / 1e6;
      out.printf(Locale.ROOT, "ticks=%d ms/tick=%.2f%n", ticks, millis / ticks);
    }
    return game;
  }
}
