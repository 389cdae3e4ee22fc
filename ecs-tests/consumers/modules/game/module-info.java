module game {
  requires dev.lanes.ecs;
  requires stats;
}
