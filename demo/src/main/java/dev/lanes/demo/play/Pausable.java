package dev.lanes.demo.play;

/** A game with a pause menu. */
public interface Pausable extends Playable {
  boolean isPaused();

  void togglePause();
}
