package dev.lanes.tests.manual.tutorial;

import dev.lanes.ecs.annotations.Component;

@Component(singleton = true)
record Score(int kills, boolean paused) {}
