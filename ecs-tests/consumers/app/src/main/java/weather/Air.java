package weather;

import dev.lanes.ecs.annotations.Component;

@Component
record Air(float heat, int damp) {}
