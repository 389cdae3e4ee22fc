package dev.lanes.benchmarks.suite;

import com.artemis.Archetype;
import com.artemis.ArchetypeBuilder;
import com.artemis.Aspect;
import com.artemis.Component;
import com.artemis.ComponentMapper;
import com.artemis.EntitySubscription;
import com.artemis.World;
import com.artemis.WorldConfiguration;
import com.artemis.utils.IntBag;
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
import java.util.List;
import java.util.stream.IntStream;

/** The horde on artemis-odb, with pooled components. A hit is applied at once, with no event. */
final class ArtemisHorde implements HordeGame {
  private final World world = new World(new WorldConfiguration());
  private final ComponentMapper<Place> places = world.getMapper(Place.class);
  private final ComponentMapper<Speed> speeds = world.getMapper(Speed.class);
  private final ComponentMapper<Enemy> enemies = world.getMapper(Enemy.class);
  private final ComponentMapper<Mind> minds = world.getMapper(Mind.class);
  private final ComponentMapper<Health> health = world.getMapper(Health.class);
  private final ComponentMapper<Poison> poisons = world.getMapper(Poison.class);
  private final ComponentMapper<Turret> turrets = world.getMapper(Turret.class);
  private final ComponentMapper<Shot> shots = world.getMapper(Shot.class);
  private final ComponentMapper<Drop> drops = world.getMapper(Drop.class);
  private final Archetype monster =
      moving().add(Enemy.class).add(Mind.class).add(Health.class).build(world);
  private final Archetype missile = moving().add(Shot.class).build(world);
  private final Archetype treasure = moving().add(Drop.class).build(world);
  private final EntitySubscription allEnemies = having(Enemy.class);
  private final EntitySubscription allMoving = having(Speed.class);
  private final EntitySubscription allPoisoned = having(Poison.class);
  private final EntitySubscription allTurrets = having(Turret.class);
  private final EntitySubscription allShots = having(Shot.class);
  private final EntitySubscription allDrops = having(Drop.class);
  private final HordeParts.Hero hero = new HordeParts.Hero();
  private final ChainedGrid grid;

  ArtemisHorde(int count) {
    grid = new ChainedGrid(Balance.BURST, 2 * count + 10_000);
    for (int turret = 0; turret < Balance.TURRETS; turret++) {
      int id = world.create();
      places.create(id).x = Balance.turretX(turret);
      places.get(id).y = Balance.turretY(turret);
      turrets.create(id).reload = turret % Balance.RELOAD_TICKS;
    }
    IntStream.range(0, count).forEach(this::raise);
    world.process();
  }

  @Override
  public void tick() {
    hero.walk();
    think(allEnemies.getEntities());
    steer(allEnemies.getEntities());
    move(allMoving.getEntities());
    index(allEnemies.getEntities());
    rot(allPoisoned.getEntities());
    home(allShots.getEntities());
    aim(allTurrets.getEntities());
    attract(allDrops.getEntities());
    die(allEnemies.getEntities());
    world.process();
  }

  @Override
  public long digest() {
    return hero.digest()
        + Arrays.stream(allMoving.getEntities().getData(), 0, allMoving.getEntities().size())
            .mapToLong(this::digest)
            .sum();
  }

  private long digest(int id) {
    Place at = places.get(id);
    return enemies.has(id)
        ? HordeGame.hash(
            at.x,
            at.y,
            minds.get(id).mood,
            health.get(id).hp,
            poisons.has(id) ? poisons.get(id).stacks : 0)
        : HordeGame.hash(at.x, at.y);
  }

  private void think(IntBag all) {
    int[] ids = all.getData();
    for (int i = 0, size = all.size(); i < size; i++) {
      minds.get(ids[i]).think(places.get(ids[i]), hero);
    }
  }

  private void steer(IntBag all) {
    int[] ids = all.getData();
    for (int i = 0, size = all.size(); i < size; i++) {
      minds.get(ids[i]).steer(places.get(ids[i]), speeds.get(ids[i]), hero);
    }
  }

  private void move(IntBag all) {
    int[] ids = all.getData();
    for (int i = 0, size = all.size(); i < size; i++) {
      places.get(ids[i]).move(speeds.get(ids[i]), Swarm.DT);
    }
  }

  private void index(IntBag all) {
    grid.clear();
    int[] ids = all.getData();
    for (int i = 0, size = all.size(); i < size; i++) {
      Place at = places.get(ids[i]);
      grid.add(ids[i], at.x, at.y);
    }
  }

  private void rot(IntBag all) {
    int[] ids = all.getData();
    for (int i = 0, size = all.size(); i < size; i++) {
      if (poisons.get(ids[i]).rot(health.get(ids[i]))) {
        poisons.remove(ids[i]);
      }
    }
  }

  private void home(IntBag all) {
    int[] ids = all.getData();
    for (int i = 0, size = all.size(); i < size; i++) {
      Shot shot = shots.get(ids[i]);
      Place at = places.get(ids[i]);
      Place goal =
          enemies.has(shot.target) && enemies.get(shot.target).serial == shot.serial
              ? places.get(shot.target)
              : at;
      if (HordeParts.pursue(at, speeds.get(ids[i]), goal.x, goal.y, Balance.SHOT_SPEED)) {
        for (int hit = grid.within(at.x, at.y, Balance.BURST) - 1; hit >= 0; hit--) {
          hurt(grid.found[hit]);
        }
        world.delete(ids[i]);
      }
    }
  }

  private void hurt(int victim) {
    health.get(victim).hp -= Balance.DAMAGE;
    if (poisons.has(victim)) {
      poisons.get(victim).stacks++;
    } else {
      poisons.create(victim).start();
    }
  }

  private void aim(IntBag all) {
    int[] ids = all.getData();
    for (int i = 0, size = all.size(); i < size; i++) {
      Turret turret = turrets.get(ids[i]);
      Place at = places.get(ids[i]);
      int target = --turret.reload > 0 ? ChainedGrid.NONE : grid.nearest(at.x, at.y, Balance.RANGE);
      if (target != ChainedGrid.NONE) {
        turret.reload = Balance.RELOAD_TICKS;
        Shot shot = shots.get(launch(missile, at));
        shot.target = target;
        shot.serial = enemies.get(target).serial;
      }
    }
  }

  private void attract(IntBag all) {
    int[] ids = all.getData();
    for (int i = 0, size = all.size(); i < size; i++) {
      if (HordeParts.pursue(
          places.get(ids[i]), speeds.get(ids[i]), hero.x, hero.y, Balance.DROP_SPEED)) {
        hero.bag.merge(drops.get(ids[i]).loot, 1, Integer::sum);
        world.delete(ids[i]);
      }
    }
  }

  private void die(IntBag all) {
    int[] ids = all.getData();
    for (int i = 0, size = all.size(); i < size; i++) {
      if (health.get(ids[i]).hp <= 0) {
        hero.kills++;
        int serial = enemies.get(ids[i]).serial;
        Loot loot = Balance.lootOf(serial);
        if (loot != null) {
          drops.get(launch(treasure, places.get(ids[i]))).loot = loot;
        }
        raise(Balance.heir(serial));
        world.delete(ids[i]);
      }
    }
  }

  private void raise(int serial) {
    int id = world.create(monster);
    HordeParts.start(serial, places.get(id), enemies.get(id), minds.get(id), health.get(id));
  }

  private int launch(Archetype kind, Place from) {
    int id = world.create(kind);
    places.get(id).x = from.x;
    places.get(id).y = from.y;
    speeds.get(id).x = 0;
    speeds.get(id).y = 0;
    return id;
  }

  private static ArchetypeBuilder moving() {
    return new ArchetypeBuilder().add(Place.class).add(Speed.class);
  }

  private EntitySubscription having(Class<? extends Component> type) {
    return world.getAspectSubscriptionManager().get(Aspect.all(List.of(type)));
  }
}
