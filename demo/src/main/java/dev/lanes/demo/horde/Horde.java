package dev.lanes.demo.horde;

import dev.lanes.demo.play.Pausable;
import dev.lanes.demo.play.Rewindable;
import dev.lanes.ecs.Query;
import dev.lanes.ecs.SnapshotRing;
import dev.lanes.ecs.SpatialIndex;
import dev.lanes.ecs.World;
import dev.lanes.ecs.save.Prefab;
import dev.lanes.ecs.save.SaveException;
import dev.lanes.ecs.save.Saves;
import dev.lanes.ecs.schedule.Group;
import dev.lanes.ecs.schedule.Job;
import dev.lanes.ecs.schedule.Schedule;
import java.nio.file.Path;

/** Turrets defend a hero against a horde that never thins. */
public final class Horde implements Rewindable, Pausable {
  public static final int MAX_ENEMIES = 200_000;
  private static final int TICKS_PER_SNAPSHOT = 5;
  private static final int SNAPSHOTS = 60;
  private static final Prefab TURRET =
      Prefab.of(SurvivorsSchema.INSTANCE, new Position(0, 0), new Turret(0));

  private final World world;
  private final HeroAccess hero;
  private final MenuAccess menu;
  private final Schedule schedule;
  private final Group play;
  private final SnapshotRing history;

  private Horde(World world) {
    this.world = world;
    hero = HeroAccess.of(world);
    menu = MenuAccess.of(world);
    history = new SnapshotRing(world, SNAPSHOTS);
    Query enemies = world.query(Position.class, Enemy.class);
    SpatialIndex index =
        SpatialIndex.of(Balance.BURST, PositionPool.x(enemies), PositionPool.y(enemies));
    world.setResource(SpatialIndex.class, index);
    schedule = new Schedule(world);
    play = schedule.fixed("play", TICKS_PER_SECOND).when(() -> !menu.open());
    play.add(
        SwarmSystems.walkJob(),
        SwarmSystems.thinkJob(),
        SwarmSystems.steerJob(),
        SwarmSystems.moveJob());
    play.add(Job.of("index", (any, dt) -> index.refresh()));
    play.add(
        FightSystems.rotJob(),
        FightSystems.homeJob(),
        FightSystems.hurtJob(),
        FightSystems.aimJob());
    play.add(FightSystems.attractJob(), FightSystems.collectJob(), FightSystems.dieJob());
  }

  /** Starts a game whose enemies have the serial numbers from {@code seed}. */
  public static Horde create(int enemies, long seed) {
    World world = SurvivorsSchema.newWorld();
    for (int turret = 0; turret < Balance.TURRETS; turret++) {
      TURRET.spawnBits(
          world,
          new Position(Balance.turretX(turret), Balance.turretY(turret)),
          new Turret(turret % Balance.RELOAD_TICKS));
    }
    MonsterSpawner monsters = MonsterSpawner.of(world);
    for (int i = 0; i < enemies; i++) {
      Fight.raise(monsters.draft(), Long.hashCode(seed) + i);
    }
    world.update();
    return new Horde(world);
  }

  public static Horde load(Path file) throws SaveException {
    return new Horde(Saves.load(SurvivorsSchema.INSTANCE, file));
  }

  /** Carries on from the bytes of a save, as a browser has them. */
  public static Horde load(byte[] save) throws SaveException {
    return new Horde(Saves.load(SurvivorsSchema.INSTANCE, save));
  }

  @Override
  public World world() {
    return world;
  }

  @Override
  public Schedule schedule() {
    return schedule;
  }

  @Override
  public void tick() {
    if (!isPaused() && hero.tick() % TICKS_PER_SNAPSHOT == 0) {
      history.capture(hero.tick() / TICKS_PER_SNAPSHOT);
    }
    simulate();
  }

  /** Has the hero walk to a point of the arena. */
  public void sendHeroTo(float x, float y) {
    world.setSingleton(new Goal(true, x, y));
  }

  /** Runs a tick that cannot be rewound to. */
  public void simulate() {
    play.tick();
  }

  @Override
  public boolean rewind() {
    long earlier = Math.floorDiv(hero.tick() - 1, TICKS_PER_SNAPSHOT);
    if (!history.contains(earlier)) {
      return false;
    }
    boolean wasPaused = isPaused();
    history.restore(earlier);
    world.endReplay();
    menu.setOpen(wasPaused);
    return true;
  }

  @Override
  public boolean isPaused() {
    return menu.open();
  }

  @Override
  public void togglePause() {
    menu.setOpen(!menu.open());
  }

  @Override
  public String scoreLine() {
    return "%,d kills".formatted(hero.kills());
  }
}
