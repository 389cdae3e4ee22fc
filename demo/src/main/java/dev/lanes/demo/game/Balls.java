package dev.lanes.demo.game;

import dev.lanes.ecs.annotations.Schema;

/** The components of the world. Every entity is a ball with the first three, and maybe a tag. */
@Schema(components = {Position.class, Velocity.class, Body.class, Static.class, Tagged.class})
public interface Balls {}
