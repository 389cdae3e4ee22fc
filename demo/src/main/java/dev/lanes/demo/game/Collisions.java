package dev.lanes.demo.game;

import dev.lanes.ecs.World;

/** Bounces balls off each other. It works on pairs, so it is a plain loop, not a @ForEach. */
final class Collisions {
  private final Crowd crowd = new Crowd();
  private final Grid grid = new Grid();

  void resolve(World world) {
    crowd.copyFrom(world);
    grid.build(crowd);
    grid.forEachOverlap(this::collide);
    crowd.copyTo(world);
  }

  private void collide(int a, int b) {
    float dx = crowd.x[b] - crowd.x[a];
    float dy = crowd.y[b] - crowd.y[a];
    float distance = Physics.length(dx, dy);
    float depth = crowd.radius[a] + crowd.radius[b] - distance;
    // An earlier collision of this tick may have parted them already.
    if (depth <= 0 || (crowd.isStatic[a] && crowd.isStatic[b])) {
      return;
    }
    // Balls on the very same spot have no line between them, so any will do.
    float normalX = distance > 0 ? dx / distance : 0.6f;
    float normalY = distance > 0 ? dy / distance : 0.8f;
    float closing =
        (crowd.velocityX[a] - crowd.velocityX[b]) * normalX
            + (crowd.velocityY[a] - crowd.velocityY[b]) * normalY;
    float kick = closing > 0 ? 2 * closing : 0;
    // The lighter ball gives way the more.
    float total = inverseMass(a) + inverseMass(b);
    push(a, -inverseMass(a) / total, normalX, normalY, depth, kick);
    push(b, inverseMass(b) / total, normalX, normalY, depth, kick);
  }

  private void push(int ball, float share, float normalX, float normalY, float depth, float kick) {
    crowd.x[ball] += share * depth * normalX;
    crowd.y[ball] += share * depth * normalY;
    crowd.velocityX[ball] += share * kick * normalX;
    crowd.velocityY[ball] += share * kick * normalY;
  }

  private float inverseMass(int ball) {
    return crowd.isStatic[ball] ? 0 : 1 / (crowd.radius[ball] * crowd.radius[ball]);
  }
}
