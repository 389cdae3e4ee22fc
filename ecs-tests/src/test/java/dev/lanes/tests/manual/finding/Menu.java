package dev.lanes.tests.manual.finding;

import dev.lanes.ecs.annotations.Component;

@Component(singleton = true)
record Menu(boolean open) {}
