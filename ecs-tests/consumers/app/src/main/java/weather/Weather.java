package weather;

import dev.lanes.ecs.annotations.Schema;
import stats.Health;

@Schema(components = {Air.class, Cover.class, Front.class, Gust.class, Health.class})
interface Weather {}
