package dev.lanes.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lanes.ecs.World;
import dev.lanes.ecs.save.Saves;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

class SaveBenchmarkTest {
  @Test
  void everyContenderLoadsTheSameEntities() throws IOException {
    SaveBenchmark benchmark = new SaveBenchmark();
    benchmark.entities = 100;
    SaveBenchmark.Binary binary = new SaveBenchmark.Binary();
    SaveBenchmark.Json json = new SaveBenchmark.Json();
    SaveBenchmark.Databind databind = new SaveBenchmark.Databind();
    binary.populate(benchmark);
    json.populate(benchmark);
    databind.populate(benchmark);

    World plain = PlainEntity.world((PlainEntity[]) benchmark.databindLoad(databind));

    assertThat(plain.size()).isEqualTo(100);
    for (World world : List.of(plain, benchmark.binaryLoad(binary), benchmark.jsonLoad(json))) {
      assertThat(Saves.toBytes(world)).isEqualTo(benchmark.binarySave(binary));
    }
  }
}
