package depot;

import dev.lanes.ecs.annotations.Component;

@Component
record Crate(Size size) {}
