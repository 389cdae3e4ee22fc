package dev.lanes.ecs.inspector.api;

/** Whether the game may advance. Only the world's thread uses it. */
public final class Playback {
  private boolean isPaused;
  private int steps;
  private long frames;

  /** Returns whether this frame runs, and counts it if so. */
  public boolean takeFrame() {
    if (isPaused) {
      if (steps == 0) {
        return false;
      }
      steps--;
    }
    frames++;
    return true;
  }

  void setPaused(boolean paused) {
    isPaused = paused;
    steps = 0;
  }

  void step() {
    isPaused = true;
    steps++;
  }

  boolean isPaused() {
    return isPaused;
  }

  long frames() {
    return frames;
  }
}
