package dev.lanes.benchmarks.suite;

import dev.lanes.ecs.annotations.Bundle;
import dev.lanes.ecs.annotations.Component;
import dev.lanes.ecs.annotations.Schema;

/** The components of the workloads, for Lanes. */
@Schema(
    components = {
      Sim.Place.class, Sim.Speed.class, Sim.Push.class, Sim.Life.class, Sim.Burning.class,
      Sim.T0.class, Sim.T1.class, Sim.T2.class, Sim.T3.class, Sim.T4.class,
      Sim.T5.class, Sim.T6.class, Sim.T7.class, Sim.T8.class, Sim.T9.class
    })
interface Sim {
  @Component
  record Place(float x, float y) {}

  @Component
  record Speed(float x, float y) {}

  @Component
  record Push(float x, float y) {}

  @Component
  record Life(float hp, float deadFor) {}

  @Component
  record Burning(float rate) {}

  @Bundle
  record Mover(Place place, Speed speed) {}

  @Component
  record T0() {}

  @Component
  record T1() {}

  @Component
  record T2() {}

  @Component
  record T3() {}

  @Component
  record T4() {}

  @Component
  record T5() {}

  @Component
  record T6() {}

  @Component
  record T7() {}

  @Component
  record T8() {}

  @Component
  record T9() {}
}
