package dev.lanes.benchmarks.suite;

import com.github.quillraven.fleks.Component;
import com.github.quillraven.fleks.ComponentType;
import org.jspecify.annotations.Nullable;

/**
 * What a {@link Skirmish} needs besides {@link Parts}. Each library has a target of its own, since
 * that holds its kind of handle.
 */
public final class UnitParts {
  private UnitParts() {}

  /** The point to steer to. */
  public static final class Goal extends Parts.Part implements Component<Goal> {
    static final Fleks.Type<Goal> TYPE = new Fleks.Type<>(Goal[]::new);

    float x;
    float y;

    @Override
    public ComponentType<Goal> type() {
      return TYPE;
    }
  }

  /** The state machine. */
  public static final class Mind extends Parts.Part implements Component<Mind> {
    static final Fleks.Type<Mind> TYPE = new Fleks.Type<>(Mind[]::new);

    Stance stance = Stance.REST;
    float timer;
    float patience;

    @Override
    public ComponentType<Mind> type() {
      return TYPE;
    }
  }

  /** The time until an alarm. */
  public static final class Cooldown extends Parts.Part implements Component<Cooldown> {
    static final Fleks.Type<Cooldown> TYPE = new Fleks.Type<>(Cooldown[]::new);

    float left;
    int unit;

    @Override
    public ComponentType<Cooldown> type() {
      return TYPE;
    }
  }

  /** The direction of the target. */
  public static final class Heading extends Parts.Part implements Component<Heading> {
    static final Fleks.Type<Heading> TYPE = new Fleks.Type<>(Heading[]::new);

    float x;
    float y;

    @Override
    public ComponentType<Heading> type() {
      return TYPE;
    }
  }

  /** The effect that stops a burn. */
  public static final class Chilled extends Parts.Part implements Component<Chilled> {
    static final Fleks.Type<Chilled> TYPE = new Fleks.Type<>(Chilled[]::new);

    float slowing = SkirmishRules.CHILL;

    @Override
    public ComponentType<Chilled> type() {
      return TYPE;
    }
  }

  /** A unit's components, less its target and its effects. */
  record Kit(
      Parts.Place place,
      Parts.Speed speed,
      Parts.Life life,
      Goal goal,
      Mind mind,
      Cooldown cooldown,
      Heading heading) {
    Kit() {
      this(
          new Parts.Place(),
          new Parts.Speed(),
          new Parts.Life(),
          new Goal(),
          new Mind(),
          new Cooldown(),
          new Heading());
    }

    Kit start(int seat, int entities) {
      Recruit recruit = Recruit.of(seat, entities);
      place.x = recruit.x();
      place.y = recruit.y();
      speed.x = recruit.speedX();
      speed.y = recruit.speedY();
      life.hp = recruit.hp();
      goal.x = recruit.goalX();
      goal.y = recruit.goalY();
      mind.stance = recruit.stance();
      mind.timer = recruit.timer();
      mind.patience = recruit.patience();
      cooldown.left = recruit.cooldown();
      cooldown.unit = seat;
      return this;
    }

    UnitState state(Parts.@Nullable Burning burning, @Nullable Chilled chilled) {
      return new UnitState(
          place.x,
          place.y,
          speed.x,
          speed.y,
          life.hp,
          mind.stance,
          mind.timer,
          cooldown.left,
          heading.x,
          heading.y,
          burning == null ? 0 : burning.rate,
          chilled == null ? 0 : chilled.slowing);
    }
  }
}
