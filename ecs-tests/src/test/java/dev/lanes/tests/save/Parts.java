package dev.lanes.tests.save;

import dev.lanes.ecs.Entity;
import dev.lanes.ecs.annotations.Component;
import dev.lanes.ecs.annotations.DType;
import dev.lanes.ecs.annotations.Field;
import dev.lanes.ecs.annotations.Layout;
import dev.lanes.ecs.save.Codec;
import dev.lanes.ecs.save.CodecContext;
import dev.lanes.ecs.save.ValueReader;
import dev.lanes.ecs.save.ValueWriter;
import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** The components that the tests save. The committed version 1 file depends on their names. */
final class Parts {
  private Parts() {}

  enum Mood {
    CALM,
    ANGRY
  }

  record Vec(@Field(formerly = "across") float x, @Field(defaultValue = "2") float y) {}

  record Link(Entity to, int weight) {}

  @Component
  record Tag() {}

  @Component(formerly = "Life")
  record Health(
      @Field(formerly = "points", defaultValue = "100") int hp,
      @Field(serializable = false, defaultValue = "7") int cache) {
    Health {
      if (hp < 0) {
        throw new IllegalArgumentException("negative health");
      }
    }
  }

  @Component
  record Scalars(
      boolean flag,
      byte int8,
      short int16,
      int int32,
      long int64,
      @Field(dtype = DType.UINT8) int uint8,
      @Field(dtype = DType.UINT16) int uint16,
      @Field(dtype = DType.UINT32) long uint32,
      float float32,
      double float64,
      @Field(dtype = DType.FLOAT32) double narrowed,
      String text,
      Mood mood) {}

  @Component
  record Shapes(
      @Field(shape = {2, 3}) int[][] grid,
      @Field(shape = 1) float[] single,
      @Field(shape = 2, layout = Layout.ROWS) Vec[] corners,
      Vec centre) {}

  @Component
  record Links(
      Entity target,
      @Field(shape = 2) Entity[] pair,
      Link link,
      @Field(codec = CrewCodec.class) List<Entity> crew) {}

  @Component
  record Blobs(@Field(shape = 2, codec = BlobCodec.class) BitSet[] masks) {}

  /** Its codec is the world's {@link Script} resource. */
  @Component
  record Scripted(@Field(codec = ScriptedCodec.class) Object value, int after) {}

  static final class CrewCodec implements Codec<List<Entity>> {
    @Override
    public void write(List<Entity> crew, ValueWriter out, CodecContext context) throws IOException {
      out.beginArray();
      for (Entity member : crew) {
        out.writeEntity(member);
      }
      out.endArray();
    }

    @Override
    public List<Entity> read(ValueReader in, CodecContext context) throws IOException {
      List<Entity> crew = new ArrayList<>();
      in.beginArray();
      while (in.hasNext()) {
        crew.add(in.readEntity());
      }
      in.endArray();
      return crew;
    }
  }

  static final class BlobCodec implements Codec<BitSet> {
    @Override
    public void write(BitSet mask, ValueWriter out, CodecContext context) throws IOException {
      out.writeBytes(mask.toByteArray());
    }

    @Override
    public BitSet read(ValueReader in, CodecContext context) throws IOException {
      return BitSet.valueOf(in.readBytes());
    }
  }

  interface Writing {
    void to(ValueWriter out) throws IOException;
  }

  interface Reading {
    Object from(ValueReader in) throws IOException;
  }

  record Script(Writing writing, Reading reading) {}

  static final class ScriptedCodec implements Codec<Object> {
    @Override
    public void write(Object value, ValueWriter out, CodecContext context) throws IOException {
      context.resource(Script.class).writing().to(out);
    }

    @Override
    public Object read(ValueReader in, CodecContext context) throws IOException {
      return context.resource(Script.class).reading().from(in);
    }
  }
}
