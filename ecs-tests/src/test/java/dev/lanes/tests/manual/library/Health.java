package dev.lanes.tests.manual.library;

import dev.lanes.ecs.annotations.Component;

/** Stands for a component of a library. */
@Component
public record Health(int points) {}
