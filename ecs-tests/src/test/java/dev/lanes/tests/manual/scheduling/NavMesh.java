package dev.lanes.tests.manual.scheduling;

final class NavMesh {
  Velocity towards(float x, float y) {
    return new Velocity(x, y);
  }
}
