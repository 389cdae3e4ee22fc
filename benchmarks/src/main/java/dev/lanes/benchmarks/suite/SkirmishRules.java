package dev.lanes.benchmarks.suite;

/** The numbers that every library computes a {@link Skirmish} with. */
final class SkirmishRules {
  /** Nearer to its goal than this, a unit coasts. So it overshoots and turns back, for ever. */
  static final float NEAR = 0.5f;

  static final float TOP_SPEED = 8;
  static final float THRUST = 40;

  static final float HEALING = 30;
  static final float BOLD_HP = 70;
  static final float WOUNDED_HP = 50;

  /** 500 frames. */
  static final float COOLDOWN_SECONDS = 8;

  static final float CHILL = 0.5f;

  private SkirmishRules() {}
}
