package dev.lanes.tests.manual.scheduling;

import dev.lanes.ecs.annotations.Component;

@Component
record Gun(float reload) {}
