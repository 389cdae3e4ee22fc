package dev.lanes.tests.manual.saving;

import dev.lanes.ecs.Entity;
import dev.lanes.ecs.annotations.Component;
import dev.lanes.ecs.annotations.Meta;

@Component
record Follow(
    @Meta(key = "networked", value = "true") Entity target,
    @Meta(key = "networked", value = "true") Pace pace,
    @Meta(key = "networked", value = "true") String order) {
  enum Pace {
    WALK,
    RUN
  }
}
