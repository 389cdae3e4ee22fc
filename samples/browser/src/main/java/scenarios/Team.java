package scenarios;

enum Team {
  RED,
  BLUE
}
