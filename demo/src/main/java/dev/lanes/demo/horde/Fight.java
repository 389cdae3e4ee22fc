package dev.lanes.demo.horde;

import dev.lanes.ecs.Commands;
import dev.lanes.ecs.Neighbours;
import dev.lanes.ecs.SpatialIndex;
import dev.lanes.ecs.annotations.ForEach;
import dev.lanes.ecs.annotations.Res;
import dev.lanes.ecs.annotations.Self;
import dev.lanes.ecs.annotations.Uses;

/** Shots, poison, deaths and loot. */
final class Fight {
  private static final Poison DOSE = new Poison(1, Balance.POISON_TICKS);

  private Fight() {}

  @ForEach
  static void rot(@Self long self, PoisonRef poison, HealthRef health, Commands commands) {
    health.setHp(health.hp() - poison.stacks());
    poison.setTicks(poison.ticks() - 1);
    if (poison.ticks() <= 0) {
      commands.remove(self, Poison.class);
    }
  }

  @ForEach
  @Uses(reads = {SpatialIndex.class, Position.class})
  static void home(
      @Self long self,
      ShotView shot,
      VelocityRef velocity,
      PositionAccess positions,
      @Res SpatialIndex enemies,
      HitSender hits,
      Commands commands) {
    long target = positions.has(shot.targetBits()) ? shot.targetBits() : self;
    float dx = positions.x(target) - positions.x(self);
    float dy = positions.y(target) - positions.y(self);
    velocity.setX(dx * Swarm.scale(Balance.SHOT_SPEED, dx, dy));
    velocity.setY(dy * Swarm.scale(Balance.SHOT_SPEED, dx, dy));
    if (Balance.hasArrived(dx, dy)) {
      for (Neighbours near = enemies.within(positions.x(self), positions.y(self), Balance.BURST);
          near.next(); ) {
        hits.send(near.entityBits());
      }
      commands.despawn(self);
    }
  }

  @ForEach
  static void hurt(HitView hit, HealthAccess health, PoisonAccess poisons, Commands commands) {
    long victim = hit.victimBits();
    if (!health.has(victim)) {
      return;
    }
    health.setHp(victim, health.hp(victim) - Balance.DAMAGE);
    if (poisons.has(victim) && poisons.ticks(victim) > 0) {
      poisons.setStacks(victim, poisons.stacks(victim) + 1);
    } else {
      commands.merge(victim, DOSE, (had, more) -> new Poison(had.stacks() + 1, had.ticks()));
    }
  }

  @ForEach
  @Uses(reads = SpatialIndex.class)
  static void aim(TurretRef turret, PositionView at, @Res SpatialIndex enemies, Commands commands) {
    turret.setReload(turret.reload() - 1);
    long target = turret.reload() > 0 ? 0 : enemies.nearest(at.x(), at.y(), Balance.RANGE, 0);
    if (target != 0) {
      turret.setReload(Balance.RELOAD_TICKS);
      MissileSpawner.SpawnDraft missile = MissileSpawner.draft(commands);
      place(missile.position(), at.x(), at.y());
      missile.shot().setTarget(target);
      missile.spawnBits();
    }
  }

  @ForEach
  static void attract(
      @Self long self,
      DropView drop,
      PositionView at,
      VelocityRef velocity,
      HeroView hero,
      PickupSender pickups,
      Commands commands) {
    float dx = hero.x() - at.x();
    float dy = hero.y() - at.y();
    velocity.setX(dx * Swarm.scale(Balance.DROP_SPEED, dx, dy));
    velocity.setY(dy * Swarm.scale(Balance.DROP_SPEED, dx, dy));
    if (Balance.hasArrived(dx, dy)) {
      pickups.send(drop.loot());
      commands.despawn(self);
    }
  }

  @ForEach
  static void collect(PickupView pickup, BagRef bag) {
    int at = bag.indexOfCounts(pickup.loot());
    bag.putCounts(pickup.loot(), at < 0 ? 1 : bag.countsValue(at) + 1);
  }

  @ForEach
  static void die(
      @Self long self,
      HealthView health,
      EnemyView enemy,
      PositionView at,
      HeroRef hero,
      Commands commands) {
    if (health.hp() <= 0) {
      hero.setKills(hero.kills() + 1);
      commands.despawn(self);
      Loot loot = Balance.lootOf(enemy.serial());
      if (loot != null) {
        TreasureSpawner.SpawnDraft treasure = TreasureSpawner.draft(commands);
        place(treasure.position(), at.x(), at.y());
        treasure.drop().setLoot(loot);
        treasure.spawnBits();
      }
      raise(MonsterSpawner.draft(commands), Balance.heir(enemy.serial()));
    }
  }

  static void raise(MonsterSpawner.SpawnDraft monster, int serial) {
    place(monster.position(), Balance.startX(serial), Balance.startY(serial));
    monster.enemy().setSerial(serial);
    monster.mind().setMood(Mood.REST);
    monster.mind().setTimer(Balance.startTimer(serial));
    monster.health().setHp(Balance.FULL_HP);
    monster.spawnBits();
  }

  private static void place(PositionRef at, float x, float y) {
    at.setX(x);
    at.setY(y);
  }
}
