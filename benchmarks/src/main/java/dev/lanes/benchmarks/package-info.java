/** JMH benchmarks. {@code docs/performance.md} has the method and the figures. */
@NullMarked
package dev.lanes.benchmarks;

import org.jspecify.annotations.NullMarked;
