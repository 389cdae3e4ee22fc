package dev.lanes.demo.duel;

import java.util.SplittableRandom;

/** What a player is pressing in one tick. */
record Input(Steer steer, boolean fire) {
  static final Input IDLE = new Input(Steer.CHASE, false);

  enum Steer {
    LEFT,
    RIGHT,
    CHASE
  }

  /** Stands in for a player, who holds keys for a while: that is what makes prediction pay. */
  static Input scripted(long seed, Side side, long tick) {
    long spell = Math.floorDiv(tick, side == Side.RED ? 19 : 23);
    SplittableRandom random =
        new SplittableRandom(seed * 1_000_003 + spell * 2 + (side == Side.RED ? 0 : 1));
    Steer steer =
        switch (random.nextInt(4)) {
          case 0 -> Steer.LEFT;
          case 1 -> Steer.RIGHT;
          default -> Steer.CHASE;
        };
    return new Input(steer, random.nextInt(4) > 0);
  }
}
