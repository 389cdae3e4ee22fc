package weather;

final class Limits {
  static final int DEW_POINT = 30;

  private Limits() {}
}
