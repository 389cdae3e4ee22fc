package dev.lanes.benchmarks.suite;

import com.artemis.PooledComponent;
import com.github.quillraven.fleks.Component;
import com.github.quillraven.fleks.ComponentType;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The components of the workloads, and what happens to them, for the libraries whose components are
 * objects. They are public, since artemis-odb makes them by reflection.
 */
public final class Parts {
  static final List<Class<? extends Part>> TAGS =
      List.of(
          T0.class, T1.class, T2.class, T3.class, T4.class, T5.class, T6.class, T7.class, T8.class,
          T9.class);

  private static final List<Supplier<Part>> NEW_TAGS =
      List.of(
          T0::new, T1::new, T2::new, T3::new, T4::new, T5::new, T6::new, T7::new, T8::new, T9::new);

  private Parts() {}

  /** A component of any of the libraries. It has no fields, so it adds nothing to an object. */
  public abstract static class Part extends PooledComponent
      implements com.badlogic.ashley.core.Component {
    @Override
    protected void reset() {}
  }

  /** A position. */
  public static final class Place extends Part implements Component<Place> {
    static final Fleks.Type<Place> TYPE = new Fleks.Type<>(Place[]::new);

    float x;
    float y;

    Place start(int n) {
      x = Rules.x(n);
      y = Rules.y(n);
      return this;
    }

    void move(Speed speed, float dt) {
      x += speed.x * dt;
      y += speed.y * dt;
    }

    void relax(Speed speed, float dt) {
      x = Rules.relaxFully(x, speed.x, dt);
      y = Rules.relaxFully(y, speed.y, dt);
    }

    @Override
    public ComponentType<Place> type() {
      return TYPE;
    }
  }

  /** A velocity. */
  public static final class Speed extends Part implements Component<Speed> {
    static final Fleks.Type<Speed> TYPE = new Fleks.Type<>(Speed[]::new);

    float x;
    float y;

    Speed start(int n) {
      x = Rules.speedX(n);
      y = Rules.speedY(n);
      return this;
    }

    void accelerate(Push push, float dt) {
      x += push.x * dt;
      y += push.y * dt;
    }

    void bounce(Place place) {
      if (Math.abs(place.x) > Rules.WALL) {
        x = -x;
      }
      if (Math.abs(place.y) > Rules.WALL) {
        y = -y;
      }
    }

    @Override
    public ComponentType<Speed> type() {
      return TYPE;
    }
  }

  /** An acceleration. */
  public static final class Push extends Part implements Component<Push> {
    static final Fleks.Type<Push> TYPE = new Fleks.Type<>(Push[]::new);

    float x;
    float y;

    Push start(int n) {
      x = Rules.pushX(n);
      y = Rules.pushY(n);
      return this;
    }

    @Override
    public ComponentType<Push> type() {
      return TYPE;
    }
  }

  /** Hit points. An entity with none is dead. */
  public static final class Life extends Part implements Component<Life> {
    static final Fleks.Type<Life> TYPE = new Fleks.Type<>(Life[]::new);

    float hp;
    float deadFor;

    Life start(int n) {
      hp = Rules.startingHp(n);
      deadFor = Rules.deadFor(n);
      return this;
    }

    void think(float dt) {
      if (hp > 0) {
        hp -= Rules.DRAIN * dt;
      } else if (deadFor + dt < Rules.RESPAWN_SECONDS) {
        deadFor += dt;
      } else {
        hp = Rules.FULL_HP;
        deadFor = 0;
      }
    }

    @Override
    public ComponentType<Life> type() {
      return TYPE;
    }
  }

  /** What comes and goes. */
  public static final class Burning extends Part implements Component<Burning> {
    static final Fleks.Type<Burning> TYPE = new Fleks.Type<>(Burning[]::new);

    float rate = Rules.BURN;

    @Override
    public ComponentType<Burning> type() {
      return TYPE;
    }
  }

  /** A tag. */
  public static final class T0 extends Part {}

  /** A tag. */
  public static final class T1 extends Part {}

  /** A tag. */
  public static final class T2 extends Part {}

  /** A tag. */
  public static final class T3 extends Part {}

  /** A tag. */
  public static final class T4 extends Part {}

  /** A tag. */
  public static final class T5 extends Part {}

  /** A tag. */
  public static final class T6 extends Part {}

  /** A tag. */
  public static final class T7 extends Part {}

  /** A tag. */
  public static final class T8 extends Part {}

  /** A tag. */
  public static final class T9 extends Part {}

  /** Returns new objects for all that an entity of a workload has. */
  static List<Part> of(Workload workload, int n, int entities) {
    List<Part> parts = new ArrayList<>(List.of(new Place().start(n), new Speed().start(n)));
    if (workload.accelerates() && n < entities / 2) {
      parts.add(new Push().start(n));
    }
    if (workload.hasHealth()) {
      parts.add(new Life().start(n));
    }
    for (int tag = 0; workload == Workload.ARCHETYPES && tag < Rules.TAGS; tag++) {
      if (Rules.hasTag(n, tag)) {
        parts.add(NEW_TAGS.get(tag).get());
      }
    }
    return parts;
  }

  /**
   * Returns what {@link MoverSimulation#describe} does, given an entity's component of each class.
   */
  static float[] describe(Function<Class<? extends Part>, @Nullable Part> parts) {
    Place place = (Place) Objects.requireNonNull(parts.apply(Place.class));
    Speed speed = (Speed) Objects.requireNonNull(parts.apply(Speed.class));
    return describe(
        place,
        speed,
        (Life) parts.apply(Life.class),
        (Burning) parts.apply(Burning.class),
        Rules.tagBits(tag -> parts.apply(TAGS.get(tag)) != null));
  }

  static float[] describe(
      Place place, Speed speed, @Nullable Life ownLife, @Nullable Burning burning, int tags) {
    Life life = ownLife == null ? new Life() : ownLife;
    float burn = burning == null ? 0 : burning.rate;
    return new float[] {place.x, place.y, speed.x, speed.y, life.hp, life.deadFor, burn, tags};
  }
}
