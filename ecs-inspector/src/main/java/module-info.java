/** An inspector and scene editor in the browser. */
module dev.lanes.ecs.inspector {
  requires transitive dev.lanes.ecs;
  requires com.fasterxml.jackson.core;
  requires jdk.httpserver;
  requires static org.jspecify;

  exports dev.lanes.ecs.inspector;
}
