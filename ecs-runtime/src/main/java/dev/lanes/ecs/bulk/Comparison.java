package dev.lanes.ecs.bulk;

enum Comparison {
  LESS,
  AT_MOST,
  GREATER,
  AT_LEAST,
  EQUAL
}
