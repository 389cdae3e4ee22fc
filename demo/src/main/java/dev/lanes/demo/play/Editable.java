package dev.lanes.demo.play;

import java.util.Random;

/** A game whose pieces the player can add and remove. */
public interface Editable extends Playable {
  /** Adds a piece at a point. Returns false if the arena is full. */
  boolean spawnAt(float x, float y, Random random);

  /** Removes the piece at a point. Returns false if there is none. */
  boolean despawnAt(float x, float y);

  /** Returns what a piece is called, such as "ball". */
  String pieceName();
}
