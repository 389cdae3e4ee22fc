package dev.lanes.demo.duel;

/** Whose a fighter, a bullet or a peer is. */
public enum Side {
  RED,
  BLUE
}
