package scenarios;

import dev.lanes.ecs.annotations.Component;

@Component
record Ember(float heat) {}
