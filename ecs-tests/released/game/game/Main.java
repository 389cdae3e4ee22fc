package game;

import arena.Combat;
import arena.CombatSystems;
import arena.FamilySystems;
import arena.Herd;
import arena.MotionSystems;
import arena.Position;
import arena.Report;
import arena.Velocity;
import dev.lanes.ecs.AnyWorld;
import dev.lanes.ecs.Snapshot;
import dev.lanes.ecs.World;
import dev.lanes.ecs.fixed.FixedWorld;
import dev.lanes.ecs.save.SaveException;
import dev.lanes.ecs.schedule.Schedule;

/** Mixes its own systems with the library's, on both kinds of world. */
public final class Main {
  private Main() {}

  public static void main(String[] args) throws SaveException {
    World world = GameSchema.newWorld();
    Herd.relate(world, Herd.spawn(world));
    FamilySystems.follow(world);
    RulesSystems.orphan(world);
    world.update();
    FamilySystems.name(world);
    play(world);

    FixedWorld duel = DuelSchema.newFixedWorld();
    Herd.spawn(duel);
    play(duel);
    Report.bytes("state", duel.toBytes());
  }

  private static void play(AnyWorld world) throws SaveException {
    SparkSpawner sparks = SparkSpawner.of(world);
    for (int i = 0; i < 203; i++) {
      sparks.spawn(new Position(i - 100, 70 - i), new Velocity(i % 50, -i), new Charge(i % 10, 0));
    }
    // A comparison must treat these as Java does, however the loop is compiled.
    for (float odd : new float[] {Float.NaN, -0f, Float.POSITIVE_INFINITY, Float.MIN_VALUE}) {
      sparks.spawn(new Position(odd, odd), new Velocity(odd, 1), new Charge(0, 0));
    }
    world.update();
    Report.state("spawned", world);

    Combat combat = new Combat();
    for (int tick = 0; tick < 4; tick++) {
      step(world, combat);
    }
    Snapshot snapshot = world.snapshot();
    schedule(world, combat);
    world.restore(snapshot);
    step(world, combat);
    Report.values(world);
    Report.saves(world);
  }

  private static void step(AnyWorld world, Combat combat) {
    RulesSystems.fall(world, 0.25f);
    RulesSystems.rebound(world);
    MotionSystems.move(world, 0.25f);
    CombatSystems.watch(world, combat);
    RulesSystems.count(world);
    Report.state("moved, visits " + combat.visits(), world);

    // Both have just caught up, so they see the rows that wrap marks and no others.
    RulesSystems.wrap(world);
    CombatSystems.watch(world, combat);
    RulesSystems.count(world);
    Report.state("wrapped, visits " + combat.visits(), world);

    CombatSystems.wound(world);
    CombatSystems.brood(world);
    CombatSystems.wear(world);
    RulesSystems.heal(world, 4);
    RulesSystems.shield(world);
    RulesSystems.charge(world, 0.25f);
    RulesSystems.reload(world);
    RulesSystems.grow(world);
    RulesSystems.soothe(world);
    RulesSystems.limit(world);
    CombatSystems.reap(world);
    world.update();
    Report.state("fought", world);
  }

  private static void schedule(AnyWorld world, Combat combat) {
    Schedule schedule = new Schedule(world);
    schedule
        .fixed("all", 8)
        .add(
            RulesSystems.fallJob(),
            RulesSystems.healJob(1),
            MotionSystems.moveJob(),
            RulesSystems.chargeJob(),
            RulesSystems.wrapJob(),
            CombatSystems.watchJob(combat));
    schedule.advance(0.5);
    Report.state("schedule, visits " + combat.visits(), world);
  }
}
