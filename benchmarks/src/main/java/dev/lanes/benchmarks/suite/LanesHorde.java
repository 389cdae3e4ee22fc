package dev.lanes.benchmarks.suite;

import dev.lanes.demo.horde.Bag;
import dev.lanes.demo.horde.Drop;
import dev.lanes.demo.horde.Enemy;
import dev.lanes.demo.horde.Health;
import dev.lanes.demo.horde.Hero;
import dev.lanes.demo.horde.Horde;
import dev.lanes.demo.horde.Loot;
import dev.lanes.demo.horde.Mind;
import dev.lanes.demo.horde.Poison;
import dev.lanes.demo.horde.Position;
import dev.lanes.demo.horde.Shot;
import dev.lanes.ecs.Entity;
import dev.lanes.ecs.World;

/** The demo itself, on one thread. */
final class LanesHorde implements HordeGame {
  private final Horde game;

  LanesHorde(int enemies) {
    game = Horde.create(enemies, 0);
    game.world().setThreads(1);
  }

  @Override
  public void tick() {
    game.simulate();
  }

  @Override
  public long digest() {
    World world = game.world();
    long sum = HordeGame.hash(world.singleton(Hero.class).kills());
    for (Loot loot : Loot.values()) {
      sum += HordeGame.hash(loot, world.singleton(Bag.class).counts().getOrDefault(loot, 0));
    }
    for (Entity enemy : world.query(Enemy.class)) {
      Position at = world.get(enemy, Position.class);
      int stacks = world.has(enemy, Poison.class) ? world.get(enemy, Poison.class).stacks() : 0;
      sum +=
          HordeGame.hash(
              at.x(),
              at.y(),
              world.get(enemy, Mind.class).mood(),
              world.get(enemy, Health.class).hp(),
              stacks);
    }
    for (Entity flying : world.query().anyOf(Shot.class, Drop.class)) {
      Position at = world.get(flying, Position.class);
      sum += HordeGame.hash(at.x(), at.y());
    }
    return sum;
  }
}
