package dev.lanes.benchmarks.suite;

import com.github.quillraven.fleks.Component;
import com.github.quillraven.fleks.ComponentType;
import dev.lanes.demo.horde.Balance;
import dev.lanes.demo.horde.Loot;
import dev.lanes.demo.horde.Mood;
import dev.lanes.demo.horde.Swarm;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.Map;

/** The horde's components as objects, for the peers, with the demo's own rules as their methods. */
public final class HordeParts {
  private HordeParts() {}

  /** What the demo keeps in singletons. */
  static final class Hero {
    final Map<Loot, Integer> bag = new EnumMap<>(Loot.class);
    float x;
    float y;
    int tick;
    int kills;

    void walk() {
      x = Balance.heroX(++tick);
      y = Balance.heroY(tick);
    }

    long digest() {
      return HordeGame.hash(kills)
          + Arrays.stream(Loot.values())
              .mapToLong(loot -> HordeGame.hash(loot, bag.getOrDefault(loot, 0)))
              .sum();
    }
  }

  public static final class Enemy extends Parts.Part implements Component<Enemy> {
    static final Fleks.Type<Enemy> TYPE = new Fleks.Type<>(Enemy[]::new);
    int serial;

    @Override
    public ComponentType<Enemy> type() {
      return TYPE;
    }
  }

  public static final class Mind extends Parts.Part implements Component<Mind> {
    static final Fleks.Type<Mind> TYPE = new Fleks.Type<>(Mind[]::new);
    Mood mood = Mood.REST;
    float timer;

    void think(Parts.Place at, Hero hero) {
      if (Swarm.isDone(mood, timer, hero.x - at.x, hero.y - at.y)) {
        mood = Swarm.after(mood);
        timer = Swarm.patience(mood);
      } else {
        timer -= Swarm.DT;
      }
    }

    void steer(Parts.Place at, Parts.Speed speed, Hero hero) {
      float dx = hero.x - at.x;
      float dy = hero.y - at.y;
      float scale = Swarm.scale(Swarm.pace(mood), dx, dy);
      speed.x = (dx - dy) * scale;
      speed.y = (dy + dx) * scale;
    }

    @Override
    public ComponentType<Mind> type() {
      return TYPE;
    }
  }

  public static final class Health extends Parts.Part implements Component<Health> {
    static final Fleks.Type<Health> TYPE = new Fleks.Type<>(Health[]::new);
    int hp;

    @Override
    public ComponentType<Health> type() {
      return TYPE;
    }
  }

  public static final class Poison extends Parts.Part implements Component<Poison> {
    static final Fleks.Type<Poison> TYPE = new Fleks.Type<>(Poison[]::new);
    int stacks;
    int ticks;

    Poison start() {
      stacks = 1;
      ticks = Balance.POISON_TICKS;
      return this;
    }

    /** Returns whether it has run out. */
    boolean rot(Health health) {
      health.hp -= stacks;
      return --ticks <= 0;
    }

    @Override
    public ComponentType<Poison> type() {
      return TYPE;
    }
  }

  public static final class Turret extends Parts.Part implements Component<Turret> {
    static final Fleks.Type<Turret> TYPE = new Fleks.Type<>(Turret[]::new);
    int reload;

    @Override
    public ComponentType<Turret> type() {
      return TYPE;
    }
  }

  /** Ids are used again, so it knows its target by the serial number too. */
  public static final class Shot extends Parts.Part implements Component<Shot> {
    static final Fleks.Type<Shot> TYPE = new Fleks.Type<>(Shot[]::new);
    int target;
    int serial;

    @Override
    public ComponentType<Shot> type() {
      return TYPE;
    }
  }

  public static final class Drop extends Parts.Part implements Component<Drop> {
    static final Fleks.Type<Drop> TYPE = new Fleks.Type<>(Drop[]::new);
    Loot loot = Loot.COIN;

    @Override
    public ComponentType<Drop> type() {
      return TYPE;
    }
  }

  static void start(int serial, Parts.Place at, Enemy enemy, Mind mind, Health health) {
    at.x = Balance.startX(serial);
    at.y = Balance.startY(serial);
    enemy.serial = serial;
    mind.mood = Mood.REST;
    mind.timer = Balance.startTimer(serial);
    health.hp = Balance.FULL_HP;
  }

  /** Heads for a point, and returns whether it is there already. */
  static boolean pursue(Parts.Place at, Parts.Speed speed, float x, float y, float pace) {
    float dx = x - at.x;
    float dy = y - at.y;
    speed.x = dx * Swarm.scale(pace, dx, dy);
    speed.y = dy * Swarm.scale(pace, dx, dy);
    return Balance.hasArrived(dx, dy);
  }
}
