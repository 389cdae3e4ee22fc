package dev.lanes.benchmarks.suite;

import com.github.quillraven.fleks.Entity;
import com.github.quillraven.fleks.Family;
import com.github.quillraven.fleks.FamilyDefinition;
import com.github.quillraven.fleks.collection.MutableEntityBag;
import dev.lanes.benchmarks.suite.HordeParts.Drop;
import dev.lanes.benchmarks.suite.HordeParts.Enemy;
import dev.lanes.benchmarks.suite.HordeParts.Health;
import dev.lanes.benchmarks.suite.HordeParts.Mind;
import dev.lanes.benchmarks.suite.HordeParts.Poison;
import dev.lanes.benchmarks.suite.HordeParts.Shot;
import dev.lanes.benchmarks.suite.HordeParts.Turret;
import dev.lanes.benchmarks.suite.Parts.Place;
import dev.lanes.benchmarks.suite.Parts.Speed;
import dev.lanes.demo.horde.Balance;
import dev.lanes.demo.horde.Loot;
import dev.lanes.demo.horde.Swarm;
import java.util.Arrays;
import java.util.stream.IntStream;

/** The horde on Fleks. A hit is applied at once, with no event. */
final class FleksHorde implements HordeGame {
  private final Fleks fleks;
  private final Family enemies;
  private final Family moving;
  private final Family poisoned;
  private final Family turrets;
  private final Family shots;
  private final Family drops;
  private final HordeParts.Hero hero = new HordeParts.Hero();
  private final ChainedGrid grid;

  /** The enemy that last had each id, since the grid holds only ids. */
  private final Entity[] byId;

  FleksHorde(int count) {
    byId = new Entity[2 * count + 10_000];
    fleks = new Fleks(byId.length);
    grid = new ChainedGrid(Balance.BURST, byId.length);
    enemies = having(Enemy.TYPE);
    moving = having(Speed.TYPE);
    poisoned = having(Poison.TYPE);
    turrets = having(Turret.TYPE);
    shots = having(Shot.TYPE);
    drops = having(Drop.TYPE);
    for (int number = 0; number < Balance.TURRETS; number++) {
      Turret turret = new Turret();
      turret.reload = number % Balance.RELOAD_TICKS;
      Entity entity = beginAt(Balance.turretX(number), Balance.turretY(number));
      fleks.add(entity, Turret.TYPE, turret);
      fleks.endSpawn(entity);
    }
    IntStream.range(0, count).forEach(this::raise);
  }

  @Override
  public void tick() {
    hero.walk();
    think();
    steer();
    move();
    index();
    rot();
    home();
    aim();
    attract();
    die();
  }

  @Override
  public long digest() {
    MutableEntityBag all = moving.getMutableEntities();
    return hero.digest()
        + Arrays.stream(all.getValues(), 0, all.getSize()).mapToLong(this::digest).sum();
  }

  private long digest(Entity entity) {
    Place at = fleks.get(entity, Place.TYPE);
    if (!fleks.world.has(entity, Enemy.TYPE)) {
      return HordeGame.hash(at.x, at.y);
    }
    int stacks = fleks.world.has(entity, Poison.TYPE) ? fleks.get(entity, Poison.TYPE).stacks : 0;
    return HordeGame.hash(
        at.x, at.y, fleks.get(entity, Mind.TYPE).mood, fleks.get(entity, Health.TYPE).hp, stacks);
  }

  private void think() {
    MutableEntityBag all = fleks.beginLoop(enemies);
    for (int i = 0, size = all.getSize(); i < size; i++) {
      Entity enemy = all.getValues()[i];
      fleks.get(enemy, Mind.TYPE).think(fleks.get(enemy, Place.TYPE), hero);
    }
    fleks.endLoop(enemies);
  }

  private void steer() {
    MutableEntityBag all = fleks.beginLoop(enemies);
    for (int i = 0, size = all.getSize(); i < size; i++) {
      Entity enemy = all.getValues()[i];
      fleks
          .get(enemy, Mind.TYPE)
          .steer(fleks.get(enemy, Place.TYPE), fleks.get(enemy, Speed.TYPE), hero);
    }
    fleks.endLoop(enemies);
  }

  private void move() {
    MutableEntityBag all = fleks.beginLoop(moving);
    for (int i = 0, size = all.getSize(); i < size; i++) {
      Entity entity = all.getValues()[i];
      fleks.get(entity, Place.TYPE).move(fleks.get(entity, Speed.TYPE), Swarm.DT);
    }
    fleks.endLoop(moving);
  }

  private void index() {
    grid.clear();
    MutableEntityBag all = fleks.beginLoop(enemies);
    for (int i = 0, size = all.getSize(); i < size; i++) {
      Place at = fleks.get(all.getValues()[i], Place.TYPE);
      grid.add(all.getValues()[i].getId(), at.x, at.y);
    }
    fleks.endLoop(enemies);
  }

  private void rot() {
    MutableEntityBag all = fleks.beginLoop(poisoned);
    for (int i = 0, size = all.getSize(); i < size; i++) {
      Entity enemy = all.getValues()[i];
      if (fleks.get(enemy, Poison.TYPE).rot(fleks.get(enemy, Health.TYPE))) {
        fleks.beginChange(enemy);
        fleks.remove(enemy, Poison.TYPE);
        fleks.endChange(enemy);
      }
    }
    fleks.endLoop(poisoned);
  }

  private void home() {
    MutableEntityBag all = fleks.beginLoop(shots);
    for (int i = 0, size = all.getSize(); i < size; i++) {
      Entity entity = all.getValues()[i];
      Shot shot = fleks.get(entity, Shot.TYPE);
      Entity target = byId[shot.target];
      boolean isAlive =
          fleks.world.has(target, Enemy.TYPE)
              && fleks.get(target, Enemy.TYPE).serial == shot.serial;
      Place at = fleks.get(entity, Place.TYPE);
      Place goal = isAlive ? fleks.get(target, Place.TYPE) : at;
      if (HordeParts.pursue(
          at, fleks.get(entity, Speed.TYPE), goal.x, goal.y, Balance.SHOT_SPEED)) {
        for (int hit = grid.within(at.x, at.y, Balance.BURST) - 1; hit >= 0; hit--) {
          hurt(byId[grid.found[hit]]);
        }
        fleks.world.minusAssign(entity);
      }
    }
    fleks.endLoop(shots);
  }

  private void hurt(Entity victim) {
    fleks.get(victim, Health.TYPE).hp -= Balance.DAMAGE;
    if (fleks.world.has(victim, Poison.TYPE)) {
      fleks.get(victim, Poison.TYPE).stacks++;
    } else {
      fleks.beginChange(victim);
      fleks.add(victim, Poison.TYPE, new Poison().start());
      fleks.endChange(victim);
    }
  }

  private void aim() {
    MutableEntityBag all = fleks.beginLoop(turrets);
    for (int i = 0, size = all.getSize(); i < size; i++) {
      Turret turret = fleks.get(all.getValues()[i], Turret.TYPE);
      Place at = fleks.get(all.getValues()[i], Place.TYPE);
      int target = --turret.reload > 0 ? ChainedGrid.NONE : grid.nearest(at.x, at.y, Balance.RANGE);
      if (target != ChainedGrid.NONE) {
        turret.reload = Balance.RELOAD_TICKS;
        Shot shot = new Shot();
        shot.target = target;
        shot.serial = fleks.get(byId[target], Enemy.TYPE).serial;
        launch(at, Shot.TYPE, shot);
      }
    }
    fleks.endLoop(turrets);
  }

  private void attract() {
    MutableEntityBag all = fleks.beginLoop(drops);
    for (int i = 0, size = all.getSize(); i < size; i++) {
      Entity drop = all.getValues()[i];
      if (HordeParts.pursue(
          fleks.get(drop, Place.TYPE),
          fleks.get(drop, Speed.TYPE),
          hero.x,
          hero.y,
          Balance.DROP_SPEED)) {
        hero.bag.merge(fleks.get(drop, Drop.TYPE).loot, 1, Integer::sum);
        fleks.world.minusAssign(drop);
      }
    }
    fleks.endLoop(drops);
  }

  private void die() {
    MutableEntityBag all = fleks.beginLoop(enemies);
    for (int i = 0, size = all.getSize(); i < size; i++) {
      Entity enemy = all.getValues()[i];
      if (fleks.get(enemy, Health.TYPE).hp <= 0) {
        hero.kills++;
        int serial = fleks.get(enemy, Enemy.TYPE).serial;
        Loot loot = Balance.lootOf(serial);
        if (loot != null) {
          Drop drop = new Drop();
          drop.loot = loot;
          launch(fleks.get(enemy, Place.TYPE), Drop.TYPE, drop);
        }
        raise(Balance.heir(serial));
        fleks.world.minusAssign(enemy);
      }
    }
    fleks.endLoop(enemies);
  }

  private void raise(int serial) {
    Entity entity = beginAt(0, 0);
    Enemy enemy = new Enemy();
    Mind mind = new Mind();
    Health health = new Health();
    HordeParts.start(serial, fleks.get(entity, Place.TYPE), enemy, mind, health);
    fleks.add(entity, Speed.TYPE, new Speed());
    fleks.add(entity, Enemy.TYPE, enemy);
    fleks.add(entity, Mind.TYPE, mind);
    fleks.add(entity, Health.TYPE, health);
    fleks.endSpawn(entity);
    byId[entity.getId()] = entity;
  }

  private <T extends com.github.quillraven.fleks.Component<T>> void launch(
      Place from, Fleks.Type<T> type, T component) {
    Entity entity = beginAt(from.x, from.y);
    fleks.add(entity, Speed.TYPE, new Speed());
    fleks.add(entity, type, component);
    fleks.endSpawn(entity);
  }

  private Entity beginAt(float x, float y) {
    Place at = new Place();
    at.x = x;
    at.y = y;
    Entity entity = fleks.beginSpawn();
    fleks.add(entity, Place.TYPE, at);
    return entity;
  }

  private Family having(Fleks.Type<?> type) {
    return fleks.world.family(new FamilyDefinition().all(type));
  }
}
