package dev.lanes.tests.manual.kernels;

import dev.lanes.ecs.annotations.Schema;

@Schema(components = {Position.class, Velocity.class, Fuse.class})
interface Game {}
