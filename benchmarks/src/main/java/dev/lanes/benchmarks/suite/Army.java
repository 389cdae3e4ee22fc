package dev.lanes.benchmarks.suite;

import dev.lanes.ecs.Entity;
import dev.lanes.ecs.annotations.Component;
import dev.lanes.ecs.annotations.Schema;
import org.jspecify.annotations.Nullable;

/** The components of a {@link Skirmish}, for Lanes: the eight of a unit, and two effects. */
@Schema(
    components = {
      Sim.Place.class, Sim.Speed.class, Sim.Life.class, Army.Goal.class, Army.Mind.class,
      Army.Cooldown.class, Army.Target.class, Army.Heading.class, Army.Burning.class,
          Army.Chilled.class
    })
interface Army {
  @Component
  record Goal(float x, float y) {}

  @Component
  record Mind(Stance stance, float timer, float patience) {}

  @Component
  record Cooldown(float left, int unit) {}

  @Component
  record Target(@Nullable Entity enemy) {}

  @Component
  record Heading(float x, float y) {}

  @Component(sparse = true)
  record Burning(float rate) {}

  @Component(sparse = true)
  record Chilled(float slowing) {}
}
