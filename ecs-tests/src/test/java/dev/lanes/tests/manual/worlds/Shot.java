package dev.lanes.tests.manual.worlds;

import dev.lanes.ecs.annotations.Component;

@Component
record Shot() {}
