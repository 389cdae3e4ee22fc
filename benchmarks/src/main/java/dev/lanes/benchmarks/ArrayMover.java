package dev.lanes.benchmarks;

/** Hand-written arrays. */
final class ArrayMover implements Mover {
  private final float[] x;
  private final float[] y;
  private final float[] velocityX;
  private final float[] velocityY;

  ArrayMover(int entities) {
    x = new float[entities];
    y = new float[entities];
    velocityX = new float[entities];
    velocityY = new float[entities];
    for (int n = 0; n < entities; n++) {
      x[n] = n;
      y[n] = -n;
      velocityX[n] = Mover.velocityX(n);
      velocityY[n] = Mover.velocityY(n);
    }
  }

  @Override
  public void move(float dt) {
    for (int n = 0; n < x.length; n++) {
      x[n] += velocityX[n] * dt;
      y[n] += velocityY[n] * dt;
    }
  }

  @Override
  public float[] positions() {
    float[] positions = new float[x.length * 2];
    for (int n = 0; n < x.length; n++) {
      positions[2 * n] = x[n];
      positions[2 * n + 1] = y[n];
    }
    return positions;
  }
}
