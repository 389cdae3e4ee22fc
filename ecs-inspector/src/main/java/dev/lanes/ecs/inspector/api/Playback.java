package dev.lanes.ecs.inspector.api;

import java.util.Arrays;
import java.util.stream.Collectors;

/** Whether the game may advance. Only the world's thread uses it. */
final class Playback {
  private static final int TRACE_LINES = 8;

  private String failure = "";
  private boolean isPaused;
  private int steps;
  private long frames;

  /** Returns whether this frame runs, and counts it if so. */
  boolean takeFrame() {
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
    failure = paused ? failure : "";
    steps = 0;
  }

  void step() {
    isPaused = true;
    failure = "";
    steps++;
  }

  boolean isPaused() {
    return isPaused;
  }

  long frames() {
    return frames;
  }

  void pauseAt(long frame) {
    setPaused(true);
    frames = frame;
    failure = "";
  }

  /** Pauses, and keeps the first failure until the game moves again. */
  void fail(Throwable thrown) {
    setPaused(true);
    if (failure.isEmpty()) {
      failure =
          Arrays.stream(thrown.getStackTrace())
              .limit(TRACE_LINES)
              .map(line -> "\n  at " + line)
              .collect(Collectors.joining("", thrown.toString(), ""));
    }
  }

  String failure() {
    return failure;
  }
}
