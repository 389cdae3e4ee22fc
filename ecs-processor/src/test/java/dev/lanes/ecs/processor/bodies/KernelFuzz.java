package dev.lanes.ecs.processor.bodies;

import dev.lanes.ecs.Kernels;
import dev.lanes.ecs.LoopPath;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.LongStream;

/**
 * Runs random bodies on their kernels and on their scalar loops, and compares all that they do. It
 * needs a JVM with {@code --add-modules jdk.incubator.vector}.
 */
public final class KernelFuzz {
  private static final String USAGE =
      """
      KernelFuzz <firstSeed> <count> [--compiled | --print]
        --compiled  waits for C2 to compile the kernels, to test real SIMD instructions
        --print     only prints the bodies
      """;

  /** Enough that starting javac and compiling the components count for little. */
  private static final int BATCH = 250;

  private final Tally tally = new Tally();
  private final boolean waitsForC2;

  private KernelFuzz(boolean waitsForC2) {
    this.waitsForC2 = waitsForC2;
  }

  /** Exits with 1 if any body differs or does not compile. */
  public static void main(String[] args) throws ReflectiveOperationException {
    if (!String.join(" ", args).matches("\\d{1,18} \\d{1,9}( --compiled| --print)?")) {
      System.err.print(USAGE);
      System.exit(2);
    }
    long first = Long.parseLong(args[0]);
    long end = first + Long.parseLong(args[1]);
    if (List.of(args).contains("--print")) {
      LongStream.range(first, end)
          .forEach(seed -> System.out.println(RandomBody.of(seed).source()));
      return;
    }
    KernelFuzz fuzz = new KernelFuzz(List.of(args).contains("--compiled"));
    for (long start = first; start < end; start += BATCH) {
      List<Body> bodies =
          LongStream.range(start, Math.min(start + BATCH, end)).mapToObj(RandomBody::of).toList();
      fuzz.tally.bodies += bodies.size();
      fuzz.compileAndCompare(bodies);
    }
    System.out.println(fuzz.tally);
    System.exit(fuzz.tally.differences + fuzz.tally.notCompiled == 0 ? 0 : 1);
  }

  private void compileAndCompare(List<Body> bodies) throws ReflectiveOperationException {
    Javac javac;
    try {
      javac = new Javac(bodies);
    } catch (RuntimeException crash) {
      findCrash(bodies, crash);
      return;
    }
    if (javac.errors().isEmpty()) {
      compare(bodies, javac);
      return;
    }
    List<Body> rest = new ArrayList<>();
    for (Body body : bodies) {
      if (javac.errors(body).isEmpty()) {
        rest.add(body);
      } else {
        tally.notCompiled++;
        print(body, "does not compile: " + javac.errors(body).get(0));
      }
    }
    if (rest.size() == bodies.size()) {
      throw new IllegalStateException("The components do not compile: " + javac.errors());
    }
    compileAndCompare(rest);
  }

  /** A crash names no file, so halving finds the body. */
  private void findCrash(List<Body> bodies, RuntimeException crash)
      throws ReflectiveOperationException {
    if (bodies.size() > 1) {
      compileAndCompare(bodies.subList(0, bodies.size() / 2));
      compileAndCompare(bodies.subList(bodies.size() / 2, bodies.size()));
    } else {
      tally.notCompiled++;
      bodies.forEach(body -> print(body, "crashes the compiler"));
      crash.printStackTrace(System.out);
    }
  }

  private void compare(List<Body> bodies, Javac javac) throws ReflectiveOperationException {
    Program program = new Program(javac.newLoader());
    if (waitsForC2) {
      for (Body body : bodies) {
        Trial.run(program, body, Flavour.RUNS, Kernels.Mode.ALWAYS, 1);
      }
      Kernels.setMode(Kernels.Mode.ALWAYS);
      Kernels.warmUp();
      for (Body body : bodies) {
        // This mode takes only a kernel that makes no garbage.
        Trial.run(program, body, Flavour.RUNS, Kernels.Mode.AUTO, 1);
        if (Kernels.paths().get(body.system()) == LoopPath.UNSUPPORTED) {
          tally.boxed++;
          System.out.println("Seed " + body.seed() + " boxes its vectors");
        }
      }
      Kernels.setMode(Kernels.Mode.OFF);
    }
    Map<String, String> reports = javac.reports();
    for (Body body : bodies) {
      tally.report(body, reports.getOrDefault(body.system(), "not reported"));
      compare(body, program);
    }
  }

  private void compare(Body body, Program program) throws ReflectiveOperationException {
    boolean ranOnKernel = false;
    for (Flavour flavour : Flavour.values()) {
      Outcome scalar = Trial.run(program, body, flavour, Kernels.Mode.OFF, 1);
      // Which other rows a failed parallel system wrote depends on its threads.
      int threads = body.isParallel() && scalar.thrown() == null ? 2 : 1;
      Outcome kernel = Trial.run(program, body, flavour, Kernels.Mode.ALWAYS, threads);
      ranOnKernel |= Kernels.paths().get(body.system()) == LoopPath.KERNEL;
      tally.trial(scalar);
      Optional<String> difference = scalar.difference(kernel);
      if (difference.isPresent()) {
        tally.differences++;
        print(body, "differs on " + flavour + " data in its " + difference.get());
        break;
      }
    }
    tally.onKernel += ranOnKernel ? 1 : 0;
  }

  private static void print(Body body, String problem) {
    System.out.println("== Seed " + body.seed() + " " + problem + "\n" + body.source());
  }
}
