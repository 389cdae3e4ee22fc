package dev.lanes.demo.ships;

import dev.lanes.demo.game.Arena;
import dev.lanes.demo.play.Editable;
import dev.lanes.ecs.Entity;
import dev.lanes.ecs.Query;
import dev.lanes.ecs.World;
import dev.lanes.ecs.save.Prefab;
import dev.lanes.ecs.save.SaveException;
import dev.lanes.ecs.save.Saves;
import dev.lanes.ecs.schedule.Group;
import dev.lanes.ecs.schedule.Job;
import dev.lanes.ecs.schedule.Schedule;
import java.nio.file.Path;
import java.util.Random;

/** Two fleets and the schedule that runs them. A loaded battle goes on as the saved one would. */
public final class Battle implements Editable {
  /** The most ships in a battle. The radar looks at every one, so the work grows as the square. */
  public static final int MAX_SHIPS = 1000;

  private static final float REACH = 2 * Combat.SHIP_RADIUS;

  private final World world;
  private final Query ships;
  private final Schedule schedule;
  private final Group step;

  private Battle(World world) {
    this.world = world;
    ships = world.query(Ship.class);
    Radar radar = new Radar();
    world.setResource(Radar.class, radar);
    Wrecks.observe(world);
    schedule = new Schedule(world);
    step =
        schedule
            .fixed("battle", TICKS_PER_SECOND)
            .add(
                Job.of("sweep", (w, dt) -> radar.sweep(world)),
                MotionSystems.steerJob(),
                CombatSystems.fireJob(),
                CombatSystems.strikeJob(),
                CombatSystems.sinkJob(),
                MotionSystems.moveJob(),
                MotionSystems.ageJob());
  }

  /** Starts a battle. The same count and seed always give the same one. */
  public static Battle create(int ships, long seed) {
    Battle battle = new Battle(ShipsSchema.newWorld());
    Random random = new Random(seed);
    for (int i = 0; i < ships; i++) {
      float fromHome = random.nextFloat() * Arena.WIDTH * 0.4f;
      float x = i % 2 == 0 ? fromHome : Arena.WIDTH - fromHome;
      battle.launchAt(x, random.nextFloat() * Arena.HEIGHT);
    }
    battle.settle();
    return battle;
  }

  /** Resumes a saved battle, unless the file is damaged or breaks the game's rules. */
  public static Battle load(Path file) throws SaveException {
    World world = Saves.load(ShipsSchema.INSTANCE, file);
    new SaveCheck(world, file).run();
    return new Battle(world);
  }

  /** Returns a ship with its turrets, to place in a level. */
  public static Prefab ship(Team team) {
    return Shipyard.prefab(team);
  }

  @Override
  public Schedule schedule() {
    return schedule;
  }

  @Override
  public void tick() {
    step.tick();
    Motion.carryTurrets(world); // After the tick's update(), to place new ships' turrets too.
  }

  /** Launches a ship for the team whose half the point is in. */
  @Override
  public boolean spawnAt(float x, float y, Random random) {
    if (ships.size() >= MAX_SHIPS) {
      return false;
    }
    launchAt(x, y);
    settle();
    return true;
  }

  @Override
  public boolean despawnAt(float x, float y) {
    PositionAccess at = PositionAccess.of(world);
    Entity closest = null;
    float least = REACH;
    for (Entity ship : ships.entities()) {
      float distance = Motion.length(at.x(ship) - x, at.y(ship) - y);
      if (distance < least) {
        closest = ship;
        least = distance;
      }
    }
    boolean found = world.tryDespawn(closest);
    settle();
    return found;
  }

  @Override
  public String pieceName() {
    return "ship";
  }

  @Override
  public String scoreLine() {
    Score score = world.singleton(Score.class);
    return "Red " + score.red() + ", blue " + score.blue();
  }

  @Override
  public World world() {
    return world;
  }

  private void launchAt(float x, float y) {
    Shipyard.launch(world, x < Arena.WIDTH / 2 ? Team.RED : Team.BLUE, x, y);
  }

  private void settle() {
    world.update();
    Motion.carryTurrets(world);
  }
}
