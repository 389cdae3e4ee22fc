package dev.lanes.demo.horde;

import dev.lanes.demo.game.Arena;
import org.jspecify.annotations.Nullable;

/** The game's numbers. Chance comes from serial numbers, so no order of visiting changes it. */
public final class Balance {
  public static final float HERO_SPEED = 200;
  public static final int TURRETS = 64;
  public static final int RELOAD_TICKS = 12;
  public static final float RANGE = 200;
  public static final float SHOT_SPEED = 240;
  public static final float ARRIVAL = 6;
  public static final float BURST = 12;
  public static final int FULL_HP = 100;
  public static final int DAMAGE = 20;
  public static final int POISON_TICKS = 45;
  public static final float DROP_SPEED = 300;

  private static final int LAP_TICKS = 1508;

  /** A table, since {@code StrictMath.sin} makes garbage on newer JDKs. */
  private static final float[] SINES = new float[LAP_TICKS];

  static {
    for (int tick = 0; tick < LAP_TICKS; tick++) {
      SINES[tick] = (float) StrictMath.sin(2 * Math.PI * tick / LAP_TICKS);
    }
  }

  private Balance() {}

  public static float heroX(int tick) {
    return Arena.WIDTH / 2 + 300 * SINES[Math.floorMod(tick + LAP_TICKS / 4, LAP_TICKS)];
  }

  public static float heroY(int tick) {
    return Arena.HEIGHT / 2 + 150 * SINES[Math.floorMod(2 * tick, LAP_TICKS)];
  }

  public static float turretX(int turret) {
    return Arena.WIDTH * (turret % 8 + 1) / 9;
  }

  public static float turretY(int turret) {
    int row = turret / 8;
    return Arena.HEIGHT * (row + 1) / 9;
  }

  public static float startX(int serial) {
    return Arena.WIDTH * chance(serial, 1);
  }

  public static float startY(int serial) {
    return Arena.HEIGHT * chance(serial, 2);
  }

  public static float startTimer(int serial) {
    return 8 * chance(serial, 3);
  }

  /** Returns the serial number of the enemy that takes a dead one's place. */
  public static int heir(int serial) {
    return serial + 1_000_003;
  }

  public static @Nullable Loot lootOf(int serial) {
    float roll = chance(serial, 4);
    if (roll < 0.05f) {
      return roll < 0.01f ? Loot.RELIC : Loot.GEM;
    }
    return roll < 0.25f ? Loot.COIN : null;
  }

  public static boolean hasArrived(float dx, float dy) {
    return dx * dx + dy * dy < ARRIVAL * ARRIVAL;
  }

  /** Returns a number from 0 to 1. */
  private static float chance(int serial, int roll) {
    long mixed = (serial * 8L + roll) * 0x9E3779B97F4A7C15L;
    mixed = (mixed ^ (mixed >>> 32)) * 0xD6E8FEB86659FD93L;
    return (mixed >>> 40) / (float) (1 << 24);
  }
}
