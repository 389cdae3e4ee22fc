package dev.lanes.demo.game;

/**
 * The box that balls and ships are played in. Its size is fixed: the more balls, the smaller they
 * are.
 */
public final class Arena {
  /** The distance between the left and right walls. */
  public static final float WIDTH = 1600;

  /** The distance between the top and bottom walls. */
  public static final float HEIGHT = 900;

  static final float AREA = WIDTH * HEIGHT;

  private Arena() {}
}
