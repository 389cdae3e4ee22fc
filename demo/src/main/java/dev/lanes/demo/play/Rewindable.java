package dev.lanes.demo.play;

/** A game that can run backwards. */
public interface Rewindable extends Playable {
  /** Undoes one tick. Returns false if it remembers none earlier. */
  boolean rewind();
}
