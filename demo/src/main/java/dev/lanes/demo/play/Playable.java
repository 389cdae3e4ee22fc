package dev.lanes.demo.play;

import dev.lanes.ecs.AnyWorld;
import dev.lanes.ecs.save.SaveException;
import dev.lanes.ecs.save.Saves;
import dev.lanes.ecs.schedule.Schedule;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** What the window and the command line need of a game. */
public interface Playable {
  /** How many ticks make a second of play. */
  int TICKS_PER_SECOND = 60;

  /** Resumes saved games of one kind. */
  interface Loader {
    /** Refuses a file that is damaged, or that the game cannot run. */
    Playable load(Path file) throws SaveException;
  }

  /** Returns the world, which holds all that a tick depends on. */
  AnyWorld world();

  /** Advances by one fixed step. */
  void tick();

  /** Returns whether it has come to an end of its own. */
  default boolean isOver() {
    return false;
  }

  /** Returns the schedule that runs its systems, or null if it calls them itself. */
  default @Nullable Schedule schedule() {
    return null;
  }

  /** Returns the score as text, or null if the game keeps none. */
  default @Nullable String scoreLine() {
    return null;
  }

  /** Saves the game as JSON. */
  default void save(Path file) throws SaveException {
    Saves.save(world(), file);
  }
}
