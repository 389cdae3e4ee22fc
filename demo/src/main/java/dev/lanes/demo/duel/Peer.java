package dev.lanes.demo.duel;

import dev.lanes.demo.play.Playable;
import dev.lanes.ecs.SnapshotRing;
import dev.lanes.ecs.fixed.FixedWorld;

/** One player's machine. It never waits: it guesses the other's input, and repairs bad guesses. */
public final class Peer {
  /** A rollback needs only the link's delay. The rest is for rewinding. */
  static final int HISTORY = 10 * Playable.TICKS_PER_SECOND;

  private static final long NEVER = Long.MAX_VALUE;

  private final Side side;
  private final FixedWorld world = DogfightSchema.newFixedWorld();
  private final Rules rules = new Rules(world);
  private final SnapshotRing history = new SnapshotRing(world, HISTORY);
  private final Input[] mine = new Input[HISTORY];
  private final Input[] theirs = new Input[HISTORY];
  private long firstGuessed;
  private long firstWrong = NEVER;
  private long rollbacks;
  private long replayed;

  Peer(Side side, byte[] start) {
    this.side = side;
    world.copyFrom(start);
    firstGuessed = tick();
    theirs[slot(firstGuessed - 1)] = Input.IDLE;
    history.capture(tick());
  }

  /** Returns which fighter it steers. */
  public Side side() {
    return side;
  }

  /** Returns the game as this peer believes it to be. */
  public FixedWorld world() {
    return world;
  }

  /** Returns the tick that it will play next. */
  public long tick() {
    return world.singleton(Match.class).tick();
  }

  /** Returns how many times it has gone back to repair a guess. */
  public long rollbacks() {
    return rollbacks;
  }

  /** Returns how many ticks those rollbacks played again. */
  public long replayed() {
    return replayed;
  }

  void play(Input input) {
    mine[slot(tick())] = input;
    step();
  }

  /** Takes the other player's next input, which is for a tick that has been played. */
  void receive(Input input) {
    if (!input.equals(theirs[slot(firstGuessed)])) {
      firstWrong = Math.min(firstWrong, firstGuessed);
    }
    theirs[slot(firstGuessed++)] = input;
  }

  /** Replays from the first wrong guess, if there was one. */
  void rollBack() {
    if (firstWrong == NEVER) {
      return;
    }
    long now = tick();
    history.restore(firstWrong);
    while (tick() < now) {
      step();
    }
    rollbacks++;
    replayed += now - firstWrong;
    firstWrong = NEVER;
  }

  /** Undoes one tick. Returns false if the history goes back no further. */
  boolean rewind() {
    long previous = tick() - 1;
    if (!history.contains(previous)) {
      return false;
    }
    history.restore(previous);
    firstGuessed = Math.min(firstGuessed, previous);
    return true;
  }

  private void step() {
    int slot = slot(tick());
    if (tick() >= firstGuessed) {
      theirs[slot] = theirs[slot(firstGuessed - 1)]; // The guess: they still hold the same keys.
    }
    if (side == Side.RED) {
      rules.step(mine[slot], theirs[slot]);
    } else {
      rules.step(theirs[slot], mine[slot]);
    }
    history.capture(tick());
  }

  private static int slot(long tick) {
    return Math.floorMod(tick, HISTORY);
  }
}
