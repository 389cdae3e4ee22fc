package dev.lanes.demo.play;

/** Decides whether a game's next frame runs. */
public interface Gate {
  /** Runs every frame. */
  Gate OPEN =
      (game, frame) -> {
        frame.run();
        return true;
      };

  /** Returns whether it ran the frame, to its end. */
  boolean pass(Playable game, Runnable frame);
}
