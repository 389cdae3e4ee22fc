package dev.lanes.demo.horde;

/** What an enemy can drop. */
public enum Loot {
  COIN,
  GEM,
  RELIC
}
