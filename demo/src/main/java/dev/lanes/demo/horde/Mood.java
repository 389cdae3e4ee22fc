package dev.lanes.demo.horde;

/** The states of an enemy, which follow each other in a ring. */
public enum Mood {
  CHASE,
  FLEE,
  REST
}
