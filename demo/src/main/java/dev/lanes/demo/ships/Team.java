package dev.lanes.demo.ships;

/** A side in the battle. */
public enum Team {
  RED,
  BLUE;

  Team enemy() {
    return this == RED ? BLUE : RED;
  }
}
