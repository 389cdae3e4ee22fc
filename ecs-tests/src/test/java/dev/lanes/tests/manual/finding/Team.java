package dev.lanes.tests.manual.finding;

enum Team {
  RED,
  BLUE
}
