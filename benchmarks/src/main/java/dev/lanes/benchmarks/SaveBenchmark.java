package dev.lanes.benchmarks;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.lanes.ecs.World;
import dev.lanes.ecs.save.SaveOption;
import dev.lanes.ecs.save.Saves;
import java.io.IOException;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** Saving a world to an array and loading it, beside copying that array and beside databind. */
@SuppressWarnings("NullAway.Init") // JMH sets the fields
public class SaveBenchmark extends Settings {
  /** The entities, as a world and as a binary save. */
  @State(Scope.Thread)
  public static class Binary {
    World world;
    byte[] saved;
    byte[] spare;

    /** Makes them. */
    @Setup
    public void populate(SaveBenchmark benchmark) throws IOException {
      world = PlainEntity.world(PlainEntity.random(benchmark.entities));
      saved = Saves.toBytes(world);
      spare = new byte[saved.length];
    }
  }

  /** The entities, as a world and as a JSON save. */
  @State(Scope.Thread)
  public static class Json {
    World world;
    byte[] saved;

    /** Makes them. */
    @Setup
    public void populate(SaveBenchmark benchmark) throws IOException {
      world = PlainEntity.world(PlainEntity.random(benchmark.entities));
      saved = Saves.toBytes(world, SaveOption.json());
    }
  }

  /** The entities, as plain objects and as a default mapper's JSON. */
  @State(Scope.Thread)
  public static class Databind {
    final ObjectMapper mapper = new ObjectMapper();
    PlainEntity[] objects;
    byte[] saved;

    /** Makes them. */
    @Setup
    public void populate(SaveBenchmark benchmark) throws IOException {
      objects = PlainEntity.random(benchmark.entities);
      saved = mapper.writeValueAsBytes(objects);
    }
  }

  @Param({"100000", "1000000"})
  int entities;

  /** The least that making an array of these bytes can cost. */
  @Benchmark
  public byte[] copy(Binary state) {
    return state.saved.clone();
  }

  /** The same with no allocation, which neither a save nor a load can avoid. */
  @Benchmark
  public byte[] copyInPlace(Binary state) {
    System.arraycopy(state.saved, 0, state.spare, 0, state.saved.length);
    return state.spare;
  }

  /** Saves to a new array. */
  @Benchmark
  public byte[] binarySave(Binary state) throws IOException {
    return Saves.toBytes(state.world);
  }

  /** Loads a new world. */
  @Benchmark
  public World binaryLoad(Binary state) throws IOException {
    return Saves.load(BenchSchema.INSTANCE, state.saved);
  }

  /** Saves to a new array. */
  @Benchmark
  public byte[] jsonSave(Json state) throws IOException {
    return Saves.toBytes(state.world, SaveOption.json());
  }

  /** Loads a new world. */
  @Benchmark
  public World jsonLoad(Json state) throws IOException {
    return Saves.load(BenchSchema.INSTANCE, state.saved);
  }

  /** Writes the objects to a new array. */
  @Benchmark
  public byte[] databindSave(Databind state) throws IOException {
    return state.mapper.writeValueAsBytes(state.objects);
  }

  /** Reads new objects. */
  @Benchmark
  public Object databindLoad(Databind state) throws IOException {
    return state.mapper.readValue(state.saved, PlainEntity[].class);
  }
}
