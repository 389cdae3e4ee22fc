package dev.lanes.ecs.processor.bodies;

import java.util.List;

/** A class with one system, {@code run}, and the components that its entities must or may have. */
record Body(
    long seed, String source, List<Struct> required, List<Struct> optional, boolean isParallel) {
  static String className(long seed) {
    return "B" + seed;
  }

  String className() {
    return className(seed);
  }

  String system() {
    return className() + ".run";
  }
}
