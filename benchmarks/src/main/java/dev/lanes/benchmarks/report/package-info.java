/** Runs the suite, and judges each figure against its target. */
@NullMarked
package dev.lanes.benchmarks.report;

import org.jspecify.annotations.NullMarked;
