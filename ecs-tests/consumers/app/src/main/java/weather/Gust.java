package weather;

import dev.lanes.ecs.annotations.Component;

@Component
record Gust(float speed) {}
