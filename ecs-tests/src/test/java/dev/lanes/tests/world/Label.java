package dev.lanes.tests.world;

import dev.lanes.ecs.annotations.Component;

@Component(name = "Caption")
record Label(String text) {}
