package dev.lanes.ecs.simd;

import dev.lanes.ecs.LoopPath;
import java.util.Arrays;

/**
 * Judges from timings whether a kernel should run. It goes by <i>samples</i>: calls in a row on one
 * path, with enough rows between them to time. All its spans are counts of rows.
 */
public final class Referee {
  private static final int SAMPLE = 8_192;

  /** A system that has run fewer is not worth the second that HotSpot may take over its kernel. */
  private static final long HOT = 500_000;

  /** The scalar code around a kernel is not compiled until it has run for a while. */
  private static final long RUN_IN = 8_000_000;

  /** A scalar loop that was never hot is not compiled either, so a win over it does not last. */
  private static final long PROBATION = 32_000_000;

  private static final long BETWEEN_SAMPLES = 32_768;
  private static final long FIRST_RETRY = 2_000_000;
  private static final long LAST_RETRY = 256_000_000;

  /** It wants no timing, but a caller that missed the end of that must not wait for ever. */
  private static final long IDLE = 1_000_000;

  /** The samples of each path in a trial, and the slow ones in a row that call for another. */
  private static final int SAMPLES = 9;

  /** Less than this is noise. */
  private static final double SLOWER = 1.03;

  /** So slow that HotSpot may have dropped the compiled kernel, which then boxes each vector. */
  private static final double FAR_SLOWER = 10;

  private enum Stage {
    WAITING,
    COMPILING,
    RUNNING,
    ON_TRIAL,
    REFUSED
  }

  private final double[] kernelCosts = new double[SAMPLES];
  private final double[] scalarCosts = new double[SAMPLES];
  private Stage stage = Stage.WAITING;
  private LoopPath path = LoopPath.WARMING;
  private long rest = HOT;
  private long runIn = RUN_IN;
  private long retry = FIRST_RETRY;
  private double scalarCost = Double.POSITIVE_INFINITY;
  private long scalarRows;
  private long sampleNanos;
  private long sampleRows;
  private int trialSamples;
  private int slowSamples;
  private boolean wasFarSlower;

  /** Returns the path for the next call. */
  public LoopPath path() {
    return path;
  }

  /** Returns how many rows may pass before it wants the next timing. */
  public long rest() {
    return rest;
  }

  /** Takes one call's time. Returns whether the kernel should now be compiled, or checked to be. */
  public boolean record(boolean wasKernel, long nanos, int rows) {
    if (stage == Stage.COMPILING || stage == Stage.REFUSED || wasKernel != isOnKernel()) {
      return false;
    }
    rest = 0;
    sampleNanos += nanos;
    sampleRows += rows;
    if (sampleRows < SAMPLE) {
      return false;
    }
    double cost = (double) sampleNanos / sampleRows;
    long sampled = sampleRows;
    sampleNanos = 0;
    sampleRows = 0;
    if (stage == Stage.WAITING) {
      scalarCost = cost;
      scalarRows = HOT;
      return skipWait();
    }
    if (wasKernel && isFarSlowerAgain(cost)) {
      standDown();
    } else if (stage == Stage.RUNNING) {
      watch(cost, sampled);
    } else {
      scalarRows += wasKernel ? 0 : sampled;
      judge(cost);
    }
    return false;
  }

  /** Returns whether it was waiting, and now wants the kernel compiled. */
  public boolean skipWait() {
    if (stage != Stage.WAITING) {
      return false;
    }
    enter(Stage.COMPILING, path, IDLE);
    return true;
  }

  /** Takes the warmer's answer. */
  public void compiled(boolean isFast) {
    if (!isFast) {
      enter(Stage.REFUSED, LoopPath.UNSUPPORTED, IDLE);
    } else if (runIn > 0) {
      enter(Stage.RUNNING, LoopPath.KERNEL, 0);
    } else {
      enter(Stage.ON_TRIAL, LoopPath.TRIAL, 0);
    }
  }

  private boolean isOnKernel() {
    return path == LoopPath.KERNEL;
  }

  /** One such sample may be a pause of the whole JVM. */
  private boolean isFarSlowerAgain(double cost) {
    boolean was = wasFarSlower;
    wasFarSlower = cost > scalarCost * FAR_SLOWER;
    return was && wasFarSlower;
  }

  private void watch(double cost, long sampled) {
    rest = wasFarSlower ? 0 : BETWEEN_SAMPLES;
    slowSamples = cost > scalarCost * SLOWER ? slowSamples + 1 : 0;
    boolean wasRunningIn = runIn > 0;
    runIn = Math.max(0, runIn - sampled - rest);
    if (runIn == 0 && (wasRunningIn || slowSamples >= SAMPLES)) {
      enter(Stage.ON_TRIAL, LoopPath.TRIAL, 0);
    }
  }

  private void judge(double cost) {
    (isOnKernel() ? kernelCosts : scalarCosts)[trialSamples / 2] = cost;
    trialSamples++;
    if (trialSamples < 2 * SAMPLES) {
      // Each pair has one of each, in an order that cannot keep step with a frame's archetypes.
      path = Integer.bitCount(trialSamples) % 2 == 0 ? LoopPath.TRIAL : LoopPath.KERNEL;
      return;
    }
    scalarCost = median(scalarCosts);
    if (median(kernelCosts) > scalarCost * SLOWER) {
      standDown();
    } else {
      retry = FIRST_RETRY;
      runIn = scalarRows < HOT ? PROBATION : 0;
      enter(Stage.RUNNING, LoopPath.KERNEL, BETWEEN_SAMPLES);
    }
  }

  private void standDown() {
    enter(Stage.WAITING, LoopPath.SLOWER, retry);
    retry = Math.min(2 * retry, LAST_RETRY);
  }

  private void enter(Stage next, LoopPath taking, long untimed) {
    stage = next;
    path = taking;
    rest = untimed;
    sampleNanos = 0;
    sampleRows = 0;
    trialSamples = 0;
    slowSamples = 0;
    wasFarSlower = false;
  }

  private static double median(double[] costs) {
    Arrays.sort(costs);
    return costs[costs.length / 2];
  }
}
