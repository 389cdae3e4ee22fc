package dev.lanes.demo.horde;

import dev.lanes.ecs.annotations.Component;
import dev.lanes.ecs.annotations.Field;

/** An enemy's state, and the seconds left in it. */
@Component
public record Mind(@Field(defaultValue = "\"REST\"") Mood mood, float timer) {}
