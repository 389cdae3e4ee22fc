package dev.lanes.benchmarks;

/** One way to run {@code position += velocity * dt} in 2D. Entity n starts at (n, -n). */
interface Mover {
  /** Moves every entity once. */
  void move(float dt);

  /** Returns x and y of each entity, in the order made. */
  float[] positions();

  static float velocityX(int entity) {
    return entity % 7 - 3f;
  }

  static float velocityY(int entity) {
    return entity % 5 + 0.5f;
  }
}
