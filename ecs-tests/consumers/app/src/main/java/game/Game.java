package game;

import dev.lanes.ecs.annotations.Schema;
import stats.Health;

@Schema(
    components = {Position.class, Velocity.class, Health.class},
    maxEntities = 10)
interface Game {}
