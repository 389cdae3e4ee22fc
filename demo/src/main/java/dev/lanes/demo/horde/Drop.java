package dev.lanes.demo.horde;

import dev.lanes.ecs.annotations.Component;
import dev.lanes.ecs.annotations.Field;

/** Loot on its way to the hero. */
@Component
public record Drop(@Field(defaultValue = "\"COIN\"") Loot loot) {}
