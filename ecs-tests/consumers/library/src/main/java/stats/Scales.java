package stats;

public final class Scales {
  public static final int FLOOD = 60;

  private Scales() {}
}
