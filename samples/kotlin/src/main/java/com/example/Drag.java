package com.example;

import dev.lanes.ecs.annotations.ForEach;

/** In Java, so that it gets a kernel. */
public final class Drag {
  private static final float TOP_SPEED = 4;

  private Drag() {}

  @ForEach(vectorised = true)
  static void slow(VelocityRef velocity, float factor) {
    if (Math.abs(velocity.x()) > TOP_SPEED) {
      velocity.setX(velocity.x() * factor);
    }
  }
}
