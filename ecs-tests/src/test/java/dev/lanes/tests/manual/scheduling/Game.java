package dev.lanes.tests.manual.scheduling;

import dev.lanes.ecs.annotations.Schema;

@Schema(
    components = {Position.class, Velocity.class, Gun.class, Shot.class, Target.class},
    relations = FiredBy.class)
interface Game {}
