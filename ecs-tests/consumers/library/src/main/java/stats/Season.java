package stats;

public enum Season {
  SUMMER,
  WINTER
}
