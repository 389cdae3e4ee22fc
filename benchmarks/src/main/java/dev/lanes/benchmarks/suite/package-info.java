/** The same workloads on Lanes, on other entity systems and on hand-written arrays. */
@NullMarked
package dev.lanes.benchmarks.suite;

import org.jspecify.annotations.NullMarked;
