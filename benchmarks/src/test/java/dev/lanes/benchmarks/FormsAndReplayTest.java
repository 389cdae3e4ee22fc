package dev.lanes.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class FormsAndReplayTest {
  @Test
  void everyFormMovesEveryEntity() {
    FormsBenchmark forms = new FormsBenchmark();
    forms.entities = 500;
    forms.dt = 0.5f;
    forms.populate();
    int passes = 0;

    for (Runnable form :
        List.<Runnable>of(
            forms::refs, forms::records, forms::maybe, forms::fields, forms::lambda)) {
      form.run();
      float time = ++passes * forms.dt;
      assertThat(forms.world.entities())
          .hasSize(500)
          .allSatisfy(
              entity -> {
                int n = entity.index();
                assertThat(forms.world.get(entity, Position.class))
                    .isEqualTo(new Position(n + n % 7 * time, -n + n % 5 * time));
              });
    }
  }

  @Test
  void everyReplayEndsInTheSameBytes() {
    ReplayBenchmark replay = new ReplayBenchmark();
    ReplayBenchmark.Direct direct = new ReplayBenchmark.Direct();
    replay.entities = 1000;
    replay.populate();
    byte[] start = replay.heap.toBytes();

    replay.fixedWorld();
    replay.directWorld(direct);
    replay.handWritten();

    assertThat(replay.state)
        .isEqualTo(replay.heap.toBytes())
        .isEqualTo(direct.world.toBytes())
        .isNotEqualTo(start);
  }
}
