package dev.lanes.benchmarks.report;

import java.io.IOException;
import java.util.List;

/** Figures that are measured together, so that their ratios are of one stretch of time. */
record Case(String name, Measure measure) {
  interface Measure {
    List<Result> run(Timer timer) throws IOException;
  }
}
