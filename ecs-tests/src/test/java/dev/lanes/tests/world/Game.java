package dev.lanes.tests.world;

import dev.lanes.ecs.annotations.Schema;

@Schema(
    components = {
      Position.class,
      Motion.class,
      Health.class,
      Label.class,
      Frozen.class,
      Holder.class,
      Ties.Score.class
    },
    relations = {Ties.ChildOf.class, Ties.Likes.class, Ties.Needs.class})
interface Game {}
