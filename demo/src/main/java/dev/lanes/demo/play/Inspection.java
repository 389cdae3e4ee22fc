package dev.lanes.demo.play;

import dev.lanes.ecs.inspector.Inspector;
import dev.lanes.ecs.inspector.InspectorOption;
import dev.lanes.ecs.schedule.Schedule;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.List;

/** Keeps an inspector on whichever game is in play. */
public final class Inspection implements Gate, AutoCloseable {
  private final PrintStream out;
  private final List<InspectorOption> options;
  private Playable game;
  private Inspector inspector;

  /** Attaches to a game, and prints the URL. */
  public Inspection(Playable game, int port, List<InspectorOption> options, PrintStream out) {
    this.options = options;
    this.game = game;
    this.out = out;
    inspector = attach(port);
  }

  /** Serves the page, and returns whether the game may tick. */
  @Override
  public boolean pass(Playable current, Runnable frame) {
    if (!current.equals(game)) { // Loading a save makes a new world.
      inspector.close();
      game = current;
      inspector = attach(inspector.url().getPort());
    }
    return inspector.runFrame(frame);
  }

  @Override
  public void close() {
    inspector.close();
  }

  private Inspector attach(int port) {
    List<InspectorOption> all = new ArrayList<>(options);
    all.add(InspectorOption.port(port));
    Schedule schedule = game.schedule();
    if (schedule != null) {
      all.add(InspectorOption.timings(schedule));
    }
    Inspector attached = Inspector.attach(game.world(), all.toArray(InspectorOption[]::new));
    out.println("Inspector: " + attached.url());
    return attached;
  }
}
