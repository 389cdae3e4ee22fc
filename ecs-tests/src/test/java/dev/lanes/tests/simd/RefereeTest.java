package dev.lanes.tests.simd;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lanes.ecs.LoopPath;
import dev.lanes.ecs.simd.Referee;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Plays frames to a referee, with made-up times in place of a clock. */
class RefereeTest {
  private static final int SETTLING_FRAMES = 1_000;

  private final Referee referee = new Referee();
  private final List<Integer> compilations = new ArrayList<>();
  private long rest = referee.rest();
  private int[] archetypes = {10_000};
  private double scalarNanos = 4;
  private double kernelNanos = 1;
  private boolean compiles = true;
  private int frame;

  @Test
  void aSystemWithFewRowsIsNeverCompiled() {
    archetypes = new int[] {100};

    assertThat(play(3_600)).isZero();
    assertThat(compilations).isEmpty();
    assertThat(referee.path()).isEqualTo(LoopPath.WARMING);
  }

  @Test
  void aHotSystemIsCompiledWithinASecondAndThenKeepsAFasterKernel() {
    play(SETTLING_FRAMES);

    assertThat(compilations).singleElement().matches(at -> at < 60);
    assertThat(play(10_000)).isEqualTo(1);
  }

  @Test
  void aKernelThatCannotBeCompiledNeverRuns() {
    compiles = false;

    assertThat(play(10_000)).isZero();
    assertThat(compilations).hasSize(1);
    assertThat(referee.path()).isEqualTo(LoopPath.UNSUPPORTED);
  }

  @Test
  void aSlowerKernelGivesWayAndIsTriedEverMoreRarely() {
    kernelNanos = 5;
    play(SETTLING_FRAMES);

    assertThat(play(100_000)).isBetween(1e-4, 1e-3);
    assertThat(referee.path()).isEqualTo(LoopPath.SLOWER);
  }

  @Test
  void aKernelThatWasWarmedEarlyMustAlsoBeatTheCompiledScalarLoop() {
    referee.skipWait();
    referee.compiled(true);
    rest = referee.rest();
    play(SETTLING_FRAMES);
    assertThat(referee.path()).isEqualTo(LoopPath.KERNEL);

    scalarNanos = 0.5;
    play(4 * SETTLING_FRAMES);
    assertThat(play(10_000)).isLessThan(0.01);
  }

  @Test
  void theChoiceFollowsTheData() {
    play(SETTLING_FRAMES);
    kernelNanos = 6;
    play(100);
    assertThat(referee.path()).isEqualTo(LoopPath.SLOWER);

    kernelNanos = 1;
    play(300);
    assertThat(play(1_000)).isEqualTo(1);
  }

  @Test
  void aKernelThatHotSpotDropsIsLeftWithinSixFramesAndCompiledAgain() {
    play(SETTLING_FRAMES);
    kernelNanos = 6_000;
    play(6);
    assertThat(referee.path()).isEqualTo(LoopPath.SLOWER);

    kernelNanos = 1;
    play(300);
    assertThat(compilations).hasSize(2);
    assertThat(referee.path()).isEqualTo(LoopPath.KERNEL);
  }

  @Test
  void onePauseOfTheJvmChangesNothing() {
    play(SETTLING_FRAMES);
    referee.record(true, 50_000_000, 10_000);

    assertThat(play(100)).isEqualTo(1);
  }

  @Test
  void smallArchetypesAreTimedTogether() {
    archetypes = new int[] {40, 3_000, 64, 500};
    kernelNanos = 5;
    play(5 * SETTLING_FRAMES);

    assertThat(play(10_000)).isLessThan(0.02);
  }

  /** Returns the share of the calls that took the kernel. */
  private double play(int frames) {
    int onKernel = 0;
    for (int end = frame + frames; frame < end; frame++) {
      for (int rows : archetypes) {
        boolean isKernel = referee.path() == LoopPath.KERNEL;
        onKernel += isKernel ? 1 : 0;
        rest -= rows;
        if (rest <= 0) {
          long nanos = (long) (rows * (isKernel ? kernelNanos : scalarNanos));
          if (referee.record(isKernel, nanos, rows)) {
            compilations.add(frame);
            referee.compiled(compiles);
          }
          rest = referee.rest();
        }
      }
    }
    return (double) onKernel / frames / archetypes.length;
  }
}
