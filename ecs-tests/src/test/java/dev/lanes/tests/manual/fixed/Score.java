package dev.lanes.tests.manual.fixed;

import dev.lanes.ecs.annotations.Component;

@Component(singleton = true)
record Score(int points) {}
