package arena;

import dev.lanes.ecs.Entity;
import dev.lanes.ecs.annotations.Component;
import dev.lanes.ecs.World;
import dev.lanes.ecs.annotations.Schema;
import dev.lanes.ecs.annotations.Indexed;
import dev.lanes.ecs.annotations.Event;
import dev.lanes.ecs.schedule.Group;
import dev.lanes.ecs.schedule.Schedule;
import dev.lanes.ecs.annotations.ForEach;
import dev.lanes.ecs.Snapshot;
import dev.lanes.ecs.annotations.Self;
import dev.lanes.ecs.save.Saves;
import dev.lanes.ecs.*;
import dev.lanes.ecs.annotations.*;
import dev.lanes.ecs.save.*;
import dev.lanes.ecs.schedule.*;
import java.io.IOException;
import java.util.List;

record Stack(String item, int count) {}

@Component record Health(int hp) {}

@Component record NetId(@Indexed int id) {}

@Component record Bag(List<Stack> stacks) {}

@Component(sparse = true) record Poison(int stacks) {}

/** Hides its entity from every query and system that does not name it. */
@Component(disables = true) record Asleep() {}

@Component(singleton = true) record Menu(boolean open) {}

@Event record Hit(Entity victim, int amount) {}

@Schema(components = {Health.class, NetId.class, Bag.class, Poison.class, Asleep.class, Menu.class}, events = Hit.class)
interface Game {}

final class Rules {
  @ForEach
  static void sting(@Self long self, PoisonView poison, HitSender hits) {
    hits.send(self, poison.stacks());
  }

  /** Runs once for each hit that it has not yet seen. */
  @ForEach
  static void hurt(HitView hit, HealthAccess health) {
    health.setHp(hit.victimBits(), health.hp(hit.victimBits()) - hit.amount());
  }
}

public class Arena {
  public static void main(String[] args) throws IOException {
    World world = GameSchema.newWorld();
    Entity hero = world.spawn(new Health(100), new NetId(7), new Bag(List.of(new Stack("rope", 1))));
    Entity cat = world.spawn(new Health(9), new Poison(1), new Asleep());
    world.merge(hero, new Poison(2), (had, more) -> new Poison(had.stacks() + more.stacks()));
    world.merge(hero, new Poison(3), (had, more) -> new Poison(had.stacks() + more.stacks()));
    world.update();

    MenuAccess menu = MenuAccess.of(world);
    Group play = new Schedule(world).fixed("play", 60).when(() -> !menu.open());
    play.add(RulesSystems.hurtJob(), RulesSystems.stingJob());

    play.tick(); // a hit is sent, after its reader has run
    Snapshot before = world.snapshot();
    byte[] save = Saves.toBytes(world);
    play.tick();
    world.put(hero, new Bag(List.of()));
    world.update();
    menu.setOpen(true);
    play.tick(); // paused
    System.out.println(world.get(hero, Health.class) + " " + world.get(cat, Health.class)); // Health[hp=95] Health[hp=9]

    world.restore(before);
    play.tick();
    System.out.println(world.get(hero, Health.class) + " " + world.get(hero, Bag.class)); // 95 again, and the rope

    World loaded = Saves.load(GameSchema.INSTANCE, save);
    RulesSystems.hurt(loaded); // the unread hit was saved
    Entity found = NetIdAccess.of(loaded).findById(7);
    System.out.println(loaded.get(found, Health.class) + " " + found.equals(loaded.query(Health.class).single())); // 95 true
    for (Entity sleeper : loaded.query(Asleep.class)) {
      System.out.println(sleeper.equals(cat)); // true
    }
  }
}
