package dev.lanes.demo.horde;

import dev.lanes.ecs.Entity;
import dev.lanes.ecs.annotations.Component;
import org.jspecify.annotations.Nullable;

/** Homes on its target, and bursts on arrival or when the target is gone. */
@Component
public record Shot(@Nullable Entity target) {}
