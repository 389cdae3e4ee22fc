module stats {
  requires transitive dev.lanes.ecs;

  exports stats;
}
