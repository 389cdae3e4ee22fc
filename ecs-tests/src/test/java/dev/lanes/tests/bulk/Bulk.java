package dev.lanes.tests.bulk;

import dev.lanes.ecs.annotations.Schema;

@Schema(
    components = {
      Position.class,
      Motion.class,
      Flags.class,
      Hull.class,
      Counters.class,
      Floats.class,
      Doubles.class,
      Ints.class,
      Longs.class,
      Red.class,
      Blue.class
    })
interface Bulk {}
