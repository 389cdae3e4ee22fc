package dev.lanes.demo.horde;

import dev.lanes.ecs.annotations.Component;

/** The one whom the horde hunts. */
@Component(singleton = true)
public record Hero(float x, float y, int tick, int kills) {}
