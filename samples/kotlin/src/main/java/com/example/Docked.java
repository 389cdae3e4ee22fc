package com.example;

import dev.lanes.ecs.annotations.Component;

/** A tag is in Java, since Kotlin has no record without fields. */
@Component
public record Docked() {}
