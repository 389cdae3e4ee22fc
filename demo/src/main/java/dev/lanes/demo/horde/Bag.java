package dev.lanes.demo.horde;

import dev.lanes.ecs.annotations.Component;
import java.util.Map;

/** How much of each loot the hero has. */
@Component(singleton = true)
public record Bag(Map<Loot, Integer> counts) {}
