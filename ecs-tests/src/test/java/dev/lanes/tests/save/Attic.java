package dev.lanes.tests.save;

import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.JsonNode;
import dev.lanes.ecs.Entity;
import dev.lanes.ecs.World;
import dev.lanes.ecs.WorldSchema;
import dev.lanes.ecs.annotations.Component;
import dev.lanes.ecs.annotations.DType;
import dev.lanes.ecs.annotations.Field;
import dev.lanes.ecs.annotations.Formerly;
import dev.lanes.ecs.annotations.Relation;
import dev.lanes.ecs.annotations.Schema;
import dev.lanes.ecs.save.Codec;
import dev.lanes.ecs.save.CodecContext;
import dev.lanes.ecs.save.ValueReader;
import dev.lanes.ecs.save.ValueWriter;
import dev.lanes.ecs.save.jackson.ObjectMapperCodec;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Components whose values are easily lost on the way through a file. */
@Schema(
    components = {
      Attic.Data.class,
      Attic.Tree.class,
      Attic.Typed.class,
      Attic.Seed.class,
      Attic.Follow.class,
      Attic.Temper.class,
      Attic.Bag.class,
      Attic.Clock.class
    },
    relations = Attic.Owes.class)
final class Attic {
  enum Mood {
    CALM,
    @Formerly({"ANGRY", "CROSS"})
    FURIOUS,
    BORED
  }

  record Ledger(
      BigDecimal sum,
      BigInteger count,
      long seed,
      double far,
      Set<Mood> moods,
      Set<List<String>> lists,
      Map<Integer, String> names) {}

  record Inner(Mood mood) {}

  @Component
  record Data(@Field(codec = Maps.class) Map<String, Object> values) {}

  @Component
  record Tree(@Field(codec = Trees.class) JsonNode root) {}

  @Component
  record Typed(@Field(codec = Ledgers.class, dtype = DType.OBJECT) Ledger ledger) {}

  @Component
  record Seed(long value, double far) {}

  @Component
  record Follow(Entity target, @Field(codec = Parties.class) List<Entity> party) {}

  @Component
  record Temper(Mood mood, @Field(shape = 2) Inner[] past) {}

  @Component
  record Bag(@Field(shape = 2) int[] slots, @Field(defaultValue = "1") int size) {
    Bag {
      if (size < 1) {
        throw new IllegalArgumentException("a bag has room");
      }
    }
  }

  @Component(singleton = true)
  record Clock(int ticks) {}

  @Relation
  record Owes() {}

  static final class Maps extends ObjectMapperCodec<Map<String, Object>> {
    Maps() {
      super(new TypeReference<>() {});
    }
  }

  static final class Trees extends ObjectMapperCodec<JsonNode> {
    Trees() {
      super(JsonNode.class);
    }
  }

  static final class Ledgers extends ObjectMapperCodec<Ledger> {
    Ledgers() {
      super(Ledger.class);
    }
  }

  static final class Parties implements Codec<List<Entity>> {
    @Override
    public void write(List<Entity> party, ValueWriter out, CodecContext context)
        throws IOException {
      out.beginArray();
      for (Entity member : party) {
        out.writeEntity(member);
      }
      out.endArray();
    }

    @Override
    public List<Entity> read(ValueReader in, CodecContext context) throws IOException {
      List<Entity> party = new ArrayList<>();
      for (in.beginArray(); in.hasNext(); ) {
        party.add(in.readEntity());
      }
      in.endArray();
      return party;
    }
  }

  static final WorldSchema SCHEMA = AtticSchema.INSTANCE;
  static final Entity FIRST = Entity.of(0, 1);

  private Attic() {}

  static World of(Record... components) {
    World world = new World(SCHEMA);
    world.spawn(components);
    world.update();
    return world;
  }

  /** Returns JSON that is written with single quotes. */
  static byte[] json(String text) {
    return text.replace('\'', '"').getBytes(StandardCharsets.UTF_8);
  }

  static byte[] entity(String components) {
    return json("{'entities': [{'id': '0v1', 'components': {" + components + "}}]}");
  }
}
