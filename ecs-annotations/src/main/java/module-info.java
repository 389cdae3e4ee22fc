/** The annotations that declare components, schemas and systems. */
module dev.lanes.ecs.annotations {
  requires static org.jspecify;

  exports dev.lanes.ecs.annotations;
}
