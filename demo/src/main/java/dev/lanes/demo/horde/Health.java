package dev.lanes.demo.horde;

import dev.lanes.ecs.annotations.Component;

/** An enemy dies at 0. */
@Component
public record Health(int hp) {}
