package arena;

public enum Mood {
  CALM,
  ANGRY,
  AFRAID
}
