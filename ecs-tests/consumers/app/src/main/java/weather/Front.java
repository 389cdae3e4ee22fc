package weather;

import dev.lanes.ecs.annotations.Component;

@Component
record Front(Spot centre) {}
