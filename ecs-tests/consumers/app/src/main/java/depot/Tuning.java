package depot;

final class Tuning {
  static final String PLATING = "11";
  static final int SIDES = 2;
  static final String WIDTH = "33";

  private Tuning() {}
}
