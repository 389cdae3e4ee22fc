/** Worlds, queries, whole-field operations and saves. */
@SuppressWarnings("module") // the inspector is compiled later
module dev.lanes.ecs {
  requires transitive dev.lanes.ecs.annotations;
  requires transitive com.fasterxml.jackson.databind;
  requires com.fasterxml.jackson.core;
  // Not transitive, or every modular user would need this jar to compile. javac calls that a leak,
  // so an exported type that uses @Nullable suppresses "exports".
  requires static org.jspecify;
  // Tells when a kernel is compiled. Without it, systems stay scalar.
  requires static jdk.management;

  exports dev.lanes.ecs;
  exports dev.lanes.ecs.bulk;
  exports dev.lanes.ecs.fixed;
  exports dev.lanes.ecs.net;
  exports dev.lanes.ecs.save;
  exports dev.lanes.ecs.save.jackson;
  exports dev.lanes.ecs.schedule;
  exports dev.lanes.ecs.spi;
  exports dev.lanes.ecs.tooling to
      dev.lanes.ecs.inspector;
}
