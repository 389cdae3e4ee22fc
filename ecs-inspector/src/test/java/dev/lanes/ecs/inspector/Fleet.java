package dev.lanes.ecs.inspector;

import dev.lanes.ecs.Entity;
import dev.lanes.ecs.annotations.Cleanup;
import dev.lanes.ecs.annotations.Component;
import dev.lanes.ecs.annotations.DType;
import dev.lanes.ecs.annotations.Event;
import dev.lanes.ecs.annotations.Field;
import dev.lanes.ecs.annotations.Indexed;
import dev.lanes.ecs.annotations.Relation;
import dev.lanes.ecs.annotations.Schema;
import dev.lanes.ecs.save.Codec;
import dev.lanes.ecs.save.CodecContext;
import dev.lanes.ecs.save.ValueReader;
import dev.lanes.ecs.save.ValueWriter;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A schema with every kind of editor. */
@Schema(
    components = {Fleet.Name.class, Fleet.Position.class, Fleet.Ship.class, Fleet.Score.class},
    relations = {Fleet.ChildOf.class, Fleet.Tows.class})
final class Fleet {
  enum Team {
    RED,
    BLUE
  }

  record Vec(float x, float y) {}

  static final class TagsCodec implements Codec<StringBuilder> {
    @Override
    public void write(StringBuilder value, ValueWriter out, CodecContext context)
        throws IOException {
      out.writeString(value.toString());
    }

    @Override
    public StringBuilder read(ValueReader in, CodecContext context) throws IOException {
      return new StringBuilder(in.readString());
    }
  }

  @Component
  record Name(String name) {}

  @Component
  record Position(float x, double y) {}

  @Component
  record Ship(
      @Field(dtype = DType.INT8) int hp,
      long serial,
      boolean docked,
      Team team,
      Entity enemy,
      Vec aim,
      @Field(shape = {2, 3}) float[][] armour,
      @Field(codec = TagsCodec.class) StringBuilder tags,
      @Field(serializable = false) int heat,
      @Field(serializable = false) Object sprite) {
    Ship {
      if (hp < 0) {
        throw new IllegalArgumentException("hp cannot be negative.");
      }
    }
  }

  @Component(singleton = true)
  record Score(int points, Entity leader) {}

  @Relation(exclusive = true, acyclic = true, onTargetDespawn = Cleanup.CASCADE)
  record ChildOf() {}

  @Relation
  record Tows(int length) {}

  @Component
  record Piece(int rank, Entity guard) {}

  @Schema(components = Piece.class, maxEntities = 2)
  interface Board {}

  @Component
  record Squad(@Field(shape = 2) Entity[] members) {}

  @Relation
  record Orders(Entity about) {}

  @Schema(components = Squad.class, relations = Orders.class)
  interface Army {}

  @Schema(components = Piece.class, maxEntities = 65_536)
  interface Crowd {}

  @Component(sparse = true)
  record Poisoned(int turns, Entity by) {}

  @Component(disables = true)
  record Captured() {}

  @Schema(components = {Piece.class, Poisoned.class, Captured.class})
  interface Siege {}

  private Fleet() {}

  static Ship ship(Entity enemy) {
    float[][] armour = {{1, 2, 1}, {0.5f, 4, 0.5f}};
    return new Ship(
        90,
        7,
        true,
        Team.BLUE,
        enemy,
        new Vec(0, 1),
        armour,
        new StringBuilder("fast"),
        3,
        "sprite");
  }

  @Schema(components = Hold.class, events = Sighted.class)
  interface Convoy {}

  @Component
  record Hold(List<Integer> crates, @Indexed int berth) {}

  @Event
  record Sighted(int bearing) {}

  @Schema(components = Cargo.class, events = Hailed.class)
  interface Port {}

  @Component
  record Cargo(
      List<Vec> route,
      Set<Team> allies,
      Map<String, Long> stock,
      @Field(maxLength = 2) List<Entity> tugs,
      @Field(shape = 12) float[] depths) {}

  @Event
  record Hailed(Entity by, String words) {}

  @Component
  record Wall(@Field(shape = 2) short[] at, float width, float height, int rgb) {}

  @Schema(components = Wall.class, maxEntities = 16)
  interface Maze {}
}
