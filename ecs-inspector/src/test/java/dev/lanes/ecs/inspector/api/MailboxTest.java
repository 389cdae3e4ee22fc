package dev.lanes.ecs.inspector.api;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

class MailboxTest {
  private static final long OVER_BUDGET_NANOS = 3_000_000;

  @Test
  void slowVisitsEachGetAPollOfTheirOwn() {
    Mailbox mailbox = new Mailbox(() -> {});
    List<Integer> visited = new ArrayList<>();
    CompletableFuture<Void> spread =
        CompletableFuture.runAsync(
            () ->
                mailbox.spread(
                    5,
                    i -> {
                      visited.add(i);
                      outlastBudget();
                    }));

    while (!spread.isDone()) {
      int before = visited.size();
      mailbox.serve();
      assertThat(visited.size() - before).isLessThanOrEqualTo(1);
    }

    spread.join();
    assertThat(visited).containsExactly(0, 1, 2, 3, 4);
  }

  private static void outlastBudget() {
    long start = System.nanoTime();
    while (System.nanoTime() - start < OVER_BUDGET_NANOS) {
      Thread.onSpinWait();
    }
  }
}
