package dev.lanes.demo.horde;

import dev.lanes.ecs.annotations.Component;

/** Where the player has sent the hero, who walks in laps until one is set. */
@Component(singleton = true)
public record Goal(boolean isSet, float x, float y) {}
