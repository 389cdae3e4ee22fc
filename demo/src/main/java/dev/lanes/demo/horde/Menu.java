package dev.lanes.demo.horde;

import dev.lanes.ecs.annotations.Component;

/** The game is paused while it is open. */
@Component(singleton = true)
public record Menu(boolean open) {}
