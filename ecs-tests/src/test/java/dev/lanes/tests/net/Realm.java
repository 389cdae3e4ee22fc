package dev.lanes.tests.net;

import dev.lanes.ecs.Entity;
import dev.lanes.ecs.annotations.Cleanup;
import dev.lanes.ecs.annotations.Component;
import dev.lanes.ecs.annotations.DType;
import dev.lanes.ecs.annotations.Event;
import dev.lanes.ecs.annotations.Field;
import dev.lanes.ecs.annotations.Relation;
import dev.lanes.ecs.annotations.Schema;
import dev.lanes.ecs.save.Codec;
import dev.lanes.ecs.save.CodecContext;
import dev.lanes.ecs.save.ValueReader;
import dev.lanes.ecs.save.ValueWriter;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What the tests replicate. */
final class Realm {
  private Realm() {}

  enum Mood {
    CALM,
    ANGRY
  }

  record Size(float width, @Field(shape = 2) double[] weights) {}

  @Component
  record Spot(float x, float y) {}

  @Component(tracked = true)
  record Life(int points, @Field(defaultValue = "7") long secret) {}

  @Component
  record Follows(Entity leader) {}

  @Component(sparse = true)
  record Burning(short heat) {}

  @Component
  record Flag() {}

  @Component
  record Plan(long secret) {}

  @Component
  record Diary(String text, List<Entity> friends, Map<String, Integer> tally) {}

  @Component
  record Grudges(Map<Entity, Integer> scores) {}

  @Component
  record Mixed(
      boolean flag,
      byte small,
      @Field(dtype = DType.UINT16) int unsigned,
      @Field(dtype = DType.UINT32) long wide,
      int whole,
      long huge,
      Mood mood,
      Size size,
      @Field(serializable = false) int cache) {}

  @Component
  record Guard(@Field(codec = WardCodec.class) Optional<Entity> ward) {}

  static final class WardCodec implements Codec<Optional<Entity>> {
    @Override
    public void write(Optional<Entity> ward, ValueWriter out, CodecContext context)
        throws IOException {
      out.beginArray();
      out.writeEntity(ward.orElse(null));
      out.endArray();
    }

    @Override
    public Optional<Entity> read(ValueReader in, CodecContext context) throws IOException {
      in.beginArray();
      Entity ward = in.readEntity();
      in.endArray();
      return Optional.of(ward);
    }
  }

  @Component(singleton = true)
  record Weather(int wind, Entity eye) {}

  @Relation(exclusive = true, acyclic = true, onTargetDespawn = Cleanup.CASCADE)
  record ChildOf() {}

  @Relation
  record Likes(int much) {}

  @Event
  record Shout(Entity by, Entity at, int number) {}

  @Schema(
      components = {
        Spot.class,
        Life.class,
        Follows.class,
        Burning.class,
        Flag.class,
        Plan.class,
        Diary.class,
        Grudges.class,
        Guard.class,
        Mixed.class,
        Weather.class
      },
      relations = {ChildOf.class, Likes.class},
      events = Shout.class)
  interface Open {}

  @Component
  record Route(@Field(maxLength = 4) List<Integer> stops) {}

  @Schema(
      components = {Spot.class, Follows.class, Route.class, Weather.class},
      maxEntities = 8)
  interface Small {}
}
