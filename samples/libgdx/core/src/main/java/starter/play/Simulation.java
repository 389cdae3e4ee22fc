package starter.play;

import com.badlogic.gdx.assets.AssetManager;
import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.utils.Disposable;
import dev.lanes.ecs.World;
import dev.lanes.ecs.save.SaveException;
import dev.lanes.ecs.save.Saves;
import dev.lanes.ecs.schedule.Group;
import dev.lanes.ecs.schedule.Job;
import dev.lanes.ecs.schedule.Schedule;
import java.util.function.BooleanSupplier;
import starter.components.StarterSchema;

/** The world and its fixed step. One world lasts the whole game: loading replaces its entities. */
public final class Simulation implements Disposable {
  public static final float WIDTH = 20;
  public static final float HEIGHT = 11.25f;
  public static final int TICKS_PER_SECOND = 60;

  private final World world = StarterSchema.newWorld();
  private final Schedule schedule = new Schedule(world);
  private final Group ticks;

  public Simulation(AssetManager assets, Controls controls, BooleanSupplier isPlaying) {
    Bodies bodies = new Bodies(world);
    world.setResource(AssetManager.class, assets);
    world.setResource(Controls.class, controls);
    world.setResource(Bodies.class, bodies);

    ticks = schedule.fixed("play", TICKS_PER_SECOND).when(isPlaying);
    ticks.add(RulesSystems.steerJob(), Job.of("controls", (any, dt) -> controls.endTick()));
    ticks.add(
        PhysicsSystems.toBodyJob(),
        Job.of("box2d", (any, dt) -> bodies.step(dt)),
        PhysicsSystems.fromBodyJob());
    ticks.add(RulesSystems.collectJob(), SnowSystems.fallJob());
  }

  public World world() {
    return world;
  }

  public Schedule schedule() {
    return schedule;
  }

  /** Returns how far this frame is from the last tick to the next, from 0 to 1. */
  public float interpolation() {
    return (float) ticks.interpolation();
  }

  /** Starts a level that the editor saved. If that fails, the game goes on as it was. */
  public void start(FileHandle level) throws SaveException {
    // As bytes, since the level may be inside a jar.
    Saves.restore(world, level.readBytes());
    Snow.spawn(world, world.resource(AssetManager.class));
    world.update();
  }

  @Override
  public void dispose() {
    world.resource(Bodies.class).dispose();
  }
}
