package dev.lanes.benchmarks.suite;

/** The states of a unit's mind. */
enum Stance {
  REST,
  PATROL,
  FIGHT,
  FLEE
}
