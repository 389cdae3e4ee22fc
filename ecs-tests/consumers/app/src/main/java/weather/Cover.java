package weather;

import dev.lanes.ecs.annotations.Component;

@Component
record Cover(Sky sky) {}
