package dev.lanes.tests.game;

import dev.lanes.ecs.AnyWorld;
import dev.lanes.ecs.Entity;
import dev.lanes.ecs.World;
import dev.lanes.ecs.annotations.Bundle;
import dev.lanes.ecs.annotations.Cleanup;
import dev.lanes.ecs.annotations.Component;
import dev.lanes.ecs.annotations.Event;
import dev.lanes.ecs.annotations.Field;
import dev.lanes.ecs.annotations.Indexed;
import dev.lanes.ecs.annotations.Relation;
import dev.lanes.ecs.annotations.Schema;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Records of each kind, for tests that run on both kinds of world. */
final class Village {
  private Village() {}

  @Schema(
      components = {
        Hp.class,
        Spot.class,
        Badge.class,
        Venom.class,
        Tired.class,
        Hidden.class,
        Clock.class
      },
      events = {Blow.class, Bell.class},
      maxEntities = 4096)
  interface Both {}

  @Schema(
      components = {Hp.class, Spot.class, Badge.class, Venom.class, Tired.class, Sign.class},
      relations = {Under.class, Likes.class})
  interface Related {}

  enum Guild {
    SMITHS,
    BAKERS
  }

  @Component(tracked = true)
  record Hp(int points) {}

  @Component
  record Spot(float x, float y, float z) {}

  @Component
  record Badge(@Indexed int id, @Indexed Guild guild, @Indexed Entity boss) {}

  @Component(sparse = true)
  record Venom(@Indexed int doses) {}

  @Component
  record Tired() {}

  @Component(disables = true)
  record Hidden() {}

  @Component
  record Sign(@Indexed String text, @Field(shape = 2) int[] size) {}

  @Component(singleton = true)
  record Clock(int hour) {}

  @Relation(exclusive = true, onTargetDespawn = Cleanup.CASCADE)
  record Under(int rank) {}

  @Relation
  record Likes() {}

  @Event
  record Blow(Entity victim, int force) {}

  @Event(limit = 4)
  record Bell() {}

  @Bundle
  record Villager(Hp hp, Spot spot, Tired tired) {}

  /** Gives a test a new world of each kind. */
  @Retention(RetentionPolicy.RUNTIME)
  @ParameterizedTest
  @MethodSource("dev.lanes.tests.game.Village#worlds")
  @interface OnBoth {}

  static Stream<AnyWorld> worlds() {
    return Stream.of(Village_BothSchema.newWorld(), Village_BothSchema.newFixedWorld());
  }

  static AnyWorld like(AnyWorld world) {
    return world instanceof World
        ? Village_BothSchema.newWorld()
        : Village_BothSchema.newFixedWorld();
  }
}
