package dev.lanes.demo.play;

import dev.lanes.ecs.inspector.Inspector;
import dev.lanes.ecs.inspector.InspectorOption;
import dev.lanes.ecs.schedule.Schedule;
import java.io.PrintStream;
import java.util.function.Predicate;

/** Keeps an inspector on whichever game is in play. */
public final class Inspection implements Predicate<Playable>, AutoCloseable {
  private final PrintStream out;
  private Playable game;
  private Inspector inspector;

  /** Attaches to a game, and prints the URL. */
  public Inspection(Playable game, int port, PrintStream out) {
    this.game = game;
    this.out = out;
    inspector = attach(game, port, out);
  }

  /** Serves the page, and returns whether the game may tick. */
  @Override
  public boolean test(Playable current) {
    if (!current.equals(game)) { // Loading a save makes a new world.
      inspector.close();
      game = current;
      inspector = attach(current, inspector.url().getPort(), out);
    }
    return inspector.poll();
  }

  @Override
  public void close() {
    inspector.close();
  }

  private static Inspector attach(Playable game, int port, PrintStream out) {
    Schedule schedule = game.schedule();
    InspectorOption onPort = InspectorOption.port(port);
    Inspector inspector =
        schedule == null
            ? Inspector.attach(game.world(), onPort)
            : Inspector.attach(game.world(), onPort, InspectorOption.timings(schedule));
    out.println("Inspector: " + inspector.url());
    return inspector;
  }
}
