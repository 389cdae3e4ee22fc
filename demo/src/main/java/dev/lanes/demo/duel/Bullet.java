package dev.lanes.demo.duel;

import dev.lanes.ecs.annotations.Component;

/** Harms the other side's fighter. */
@Component
public record Bullet(Side side) {}
