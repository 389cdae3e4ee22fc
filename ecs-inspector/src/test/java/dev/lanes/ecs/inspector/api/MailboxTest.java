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

  @Test
  void workThatEndsAPollLeavesTheRestForTheNext() {
    Mailbox mailbox = new Mailbox(() -> {});
    List<Integer> served = new ArrayList<>();
    Runnable step =
        () -> {
          served.add(served.size());
          mailbox.endPoll();
        };
    List<Thread> callers =
        List.of(new Thread(() -> mailbox.run(step)), new Thread(() -> mailbox.run(step)));
    callers.forEach(Thread::start);
    while (callers.stream().anyMatch(caller -> caller.getState() == Thread.State.RUNNABLE)) {
      Thread.onSpinWait();
    }

    while (callers.stream().anyMatch(Thread::isAlive)) {
      int before = served.size();
      mailbox.serve();
      assertThat(served.size() - before).isLessThanOrEqualTo(1);
    }

    assertThat(served).containsExactly(0, 1);
  }

  private static void outlastBudget() {
    long start = System.nanoTime();
    while (System.nanoTime() - start < OVER_BUDGET_NANOS) {
      Thread.onSpinWait();
    }
  }
}
