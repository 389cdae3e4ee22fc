package arena;

import dev.lanes.ecs.AnyWorld;
import dev.lanes.ecs.EcsException;
import dev.lanes.ecs.Entity;
import dev.lanes.ecs.Snapshot;
import dev.lanes.ecs.World;
import dev.lanes.ecs.fixed.FixedWorld;
import dev.lanes.ecs.save.SaveException;
import dev.lanes.ecs.schedule.Schedule;
import java.nio.ByteBuffer;
import java.util.List;

/** Takes the library's generated code through both kinds of world. */
public final class Main {
  private Main() {}

  public static void main(String[] args) throws SaveException {
    World open = OpenSchema.newWorld();
    List<Entity> all = Herd.spawn(open);
    Herd.relate(open, all);
    ChildOfAccess.of(open).setRank(all.get(1), all.get(0), 5);
    FamilySystems.follow(open);
    FamilySystems.name(open);
    Report.state("family", open);
    PositionPool.x(open.query(Position.class).without(Frozen.class)).clamp(-55, 55);
    Report.state("whole field", open);
    play(open);

    FixedWorld walled = WalledSchema.newFixedWorld();
    Herd.spawn(walled);
    byte[] start = walled.toBytes();
    play(walled);
    share(walled, start);
  }

  private static void play(AnyWorld world) throws SaveException {
    Report.state("spawned", world);
    Report.values(world);
    access(world);
    Combat combat = new Combat();
    for (int tick = 0; tick < 3; tick++) {
      step(world, combat);
    }

    Snapshot snapshot = world.snapshot();
    schedule(world, combat);
    System.out.println("differs: " + world.diff(snapshot).isPresent());
    world.restore(snapshot);
    Report.state("restored", world);
    step(world, combat);
    Report.values(world);
    Report.saves(world);
  }

  private static void step(AnyWorld world, Combat combat) {
    MotionSystems.move(world, 0.25f);
    MotionSystems.drag(world);
    MotionSystems.bounce(world);
    MotionSystems.chase(world);
    Report.state("motion", world);
    CombatSystems.watch(world, combat);
    CombatSystems.wound(world);
    CombatSystems.brood(world);
    CombatSystems.wear(world);
    CombatSystems.reap(world);
    world.update();
    Report.state("combat, visits " + combat.visits(), world);
  }

  private static void schedule(AnyWorld world, Combat combat) {
    Schedule schedule = new Schedule(world);
    schedule
        .fixed("motion", 8)
        .add(
            MotionSystems.moveJob(),
            CombatSystems.wearJob(),
            MotionSystems.chaseJob(),
            MotionSystems.bounceJob());
    schedule
        .everyFrame("combat")
        .add(CombatSystems.watchJob(combat), CombatSystems.woundJob(), CombatSystems.reapJob());
    for (int frame = 0; frame < 3; frame++) {
      schedule.advance(0.25);
      Report.state("schedule, visits " + combat.visits(), world);
    }
  }

  private static void access(AnyWorld world) {
    Entity first = world.entities().get(0);
    GearAccess gear = GearAccess.of(world);
    BodyAccess bodies = BodyAccess.of(world);
    ScoreAccess.of(world).setLives(gear.ammo(first));
    BodyRef body = bodies.ref(first);
    body.setSize(new Vec2(3, 4));
    attempt("the most ammo", () -> gear.setAmmo(first, 255));
    attempt("too much ammo", () -> gear.setAmmo(first, 256));
    attempt("too much wear", () -> gear.setWear(first, 1e300));
    attempt("outside the shape", () -> bodies.setBag(first, 3, 1));
    attempt("a short array", () -> bodies.setBag(first, new int[2]));
    attempt("a null record", () -> bodies.setSize(first, null));
    world.despawn(world.entities().get(20));
    world.update();
    attempt("a kept ref", () -> body.setSizeX(9));
    Report.state("access", world);
  }

  /** Leaves out the message, whose wording a release may improve. */
  private static void attempt(String what, Runnable call) {
    try {
      call.run();
      System.out.println(what + ": accepted");
    } catch (EcsException refusal) {
      System.out.println(what + ": refused");
    }
  }

  private static void share(FixedWorld world, byte[] start) {
    byte[] delta = world.deltaSince(start);
    Report.bytes("delta", delta);
    ByteBuffer state = ByteBuffer.wrap(start.clone());
    FixedWorld peer = WalledSchema.wrapFixedWorld(state);
    peer.applyDelta(delta);
    Entity first = peer.entities().get(0);
    WalledLayout.setPositionX(state, first, WalledLayout.getPositionY(state, first));
    Report.bytes("state", peer.toBytes());
    Report.state("peer", peer.toWorld());
  }
}
