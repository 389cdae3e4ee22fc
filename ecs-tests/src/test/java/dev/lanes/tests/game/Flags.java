package dev.lanes.tests.game;

import dev.lanes.ecs.Entity;
import dev.lanes.ecs.World;
import dev.lanes.ecs.annotations.Component;
import dev.lanes.ecs.annotations.ForEach;
import dev.lanes.ecs.annotations.Schema;
import java.util.List;

/** Enough tags for 4,096 archetypes. */
@Schema(
    components = {
      Flags.Count.class,
      Flags.T0.class,
      Flags.T1.class,
      Flags.T2.class,
      Flags.T3.class,
      Flags.T4.class,
      Flags.T5.class,
      Flags.T6.class,
      Flags.T7.class,
      Flags.T8.class,
      Flags.T9.class,
      Flags.T10.class,
      Flags.T11.class
    })
final class Flags {
  private static final List<Class<? extends Record>> TAGS =
      List.of(
          T0.class, T1.class, T2.class, T3.class, T4.class, T5.class, T6.class, T7.class, T8.class,
          T9.class, T10.class, T11.class);

  @Component
  record Count(int runs) {}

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

  @Component
  record T10() {}

  @Component
  record T11() {}

  private Flags() {}

  @ForEach
  static void count(Flags_CountRef count) {
    count.setRuns(count.runs() + 1);
  }

  static void toggle(World world, Entity entity, int tag) {
    if (!world.tryRemove(entity, TAGS.get(tag))) {
      world.addDefault(entity, TAGS.get(tag));
    }
  }
}
