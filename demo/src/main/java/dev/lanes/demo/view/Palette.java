package dev.lanes.demo.view;

/** The colours, as 0xRRGGBB. */
final class Palette {
  static final int FRAME = 0x090c16;
  static final int FLOOR = 0x111729;
  static final int STATIC_RIM = 0x8b97b5;
  static final int STATIC_FILL = 0x262f4a;
  static final int TAGGED = 0xffb84d;
  static final int TAGGED_CORE = 0xfff3d6;
  static final int RED = 0xff6b7a;
  static final int BLUE = 0x4db8ff;
  static final int TEXT = 0xe4e9f7;
  static final int DIM_TEXT = 0x8b97b5;
  static final int GOOD_NEWS = 0x5eead4;
  static final int BAD_NEWS = 0xff8493;

  private static final int[] SLOW_TO_FAST = {0x3b2f8f, 0x5448d6, 0x3b8bf0, 0x2fd3d8, 0xc4fbea};

  private Palette() {}

  /** Returns the colour for a speed, from 0 for still to 1 or more for the fastest. */
  static int ofSpeed(float speed) {
    int last = SLOW_TO_FAST.length - 1;
    float place = Math.min(speed, 1) * last;
    int below = Math.min((int) place, last - 1);
    return mix(SLOW_TO_FAST[below], SLOW_TO_FAST[below + 1], place - below);
  }

  /** Returns the colour that lies a share of the way from one to another, and never beyond. */
  static int mix(int from, int to, float share) {
    int weight = Math.max(0, Math.min((int) (share * 256), 256));
    int redAndBlue = (from & 0xff00ff) * (256 - weight) + (to & 0xff00ff) * weight;
    int green = (from & 0x00ff00) * (256 - weight) + (to & 0x00ff00) * weight;
    return ((redAndBlue >>> 8) & 0xff00ff) | ((green >>> 8) & 0x00ff00);
  }
}
