package dev.lanes.demo.game;

import dev.lanes.ecs.Archetype;
import dev.lanes.ecs.World;
import java.util.Arrays;

/**
 * A working copy of every ball in flat arrays. Balls collide across archetypes, so the raw lanes of
 * each are laid end to end here, where one index finds any ball.
 */
final class Crowd {
  int size;
  float[] x = {};
  float[] y = {};
  float[] velocityX = {};
  float[] velocityY = {};
  float[] radius = {};
  boolean[] isStatic = {};

  void copyFrom(World world) {
    reserve(world.size());
    size = 0;
    for (Archetype balls : world.query(Body.class).archetypes()) {
      int rows = balls.size();
      System.arraycopy(PositionPool.of(balls).x(), 0, x, size, rows);
      System.arraycopy(PositionPool.of(balls).y(), 0, y, size, rows);
      System.arraycopy(BodyPool.of(balls).radius(), 0, radius, size, rows);
      Arrays.fill(isStatic, size, size + rows, balls.has(Static.class));
      if (balls.has(Static.class)) {
        Arrays.fill(velocityX, size, size + rows, 0);
        Arrays.fill(velocityY, size, size + rows, 0);
      } else {
        System.arraycopy(VelocityPool.of(balls).x(), 0, velocityX, size, rows);
        System.arraycopy(VelocityPool.of(balls).y(), 0, velocityY, size, rows);
      }
      size += rows;
    }
  }

  void copyTo(World world) {
    int start = 0;
    for (Archetype balls : world.query(Body.class).archetypes()) {
      int rows = balls.size();
      System.arraycopy(x, start, PositionPool.of(balls).x(), 0, rows);
      System.arraycopy(y, start, PositionPool.of(balls).y(), 0, rows);
      System.arraycopy(velocityX, start, VelocityPool.of(balls).x(), 0, rows);
      System.arraycopy(velocityY, start, VelocityPool.of(balls).y(), 0, rows);
      start += rows;
    }
  }

  private void reserve(int count) {
    if (count > x.length) {
      int capacity = count + count / 4;
      x = new float[capacity];
      y = new float[capacity];
      velocityX = new float[capacity];
      velocityY = new float[capacity];
      radius = new float[capacity];
      isStatic = new boolean[capacity];
    }
  }
}
