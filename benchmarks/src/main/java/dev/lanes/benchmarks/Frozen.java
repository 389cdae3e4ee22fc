package dev.lanes.benchmarks;

import dev.lanes.ecs.annotations.Component;

@Component
record Frozen() {}
