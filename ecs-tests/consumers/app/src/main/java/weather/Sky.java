package weather;

enum Sky {
  CLEAR,
  GREY,
  BLACK
}
