package dev.lanes.tests.manual.worlds;

import dev.lanes.ecs.annotations.Component;

@Component(singleton = true)
record Score(int points) {}
