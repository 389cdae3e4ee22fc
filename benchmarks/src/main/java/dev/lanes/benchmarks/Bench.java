package dev.lanes.benchmarks;

import dev.lanes.ecs.annotations.Schema;

@Schema(components = {Position.class, Velocity.class, Health.class, Frozen.class})
interface Bench {}
